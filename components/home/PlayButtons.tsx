import { GraduationCap, Smartphone, Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps, GameListing } from "@/components/catalog/contract";
import { ButtonLink, OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { clearFinishedRoom, slotOf } from "@/store/localRooms";
import { PlayComputer } from "./PlayComputer";

export function PlayButtons({ game, online, more }: ButtonsProps): ReactNode {
  const { playFriend } = useMessages(appMessages);
  const { quickMatch } = useMessages(homeMessages);
  return (
    <>
      <div className="grid grid-cols-2 gap-3 *:min-h-13 *:px-2.5 *:first:col-span-2">
        <PlayComputer gameId={game.id} size="large" />
        <OnlineLink online={online} href={`/new/${game.id}`}>
          <Users />
          {playFriend}
        </OnlineLink>
        <OnlineLink online={online} href={`/quick/${game.id}`}>
          <Zap />
          {quickMatch}
        </OnlineLink>
      </div>
      {more && <MoreWays game={game} />}
    </>
  );
}

/** What only some games offer. */
function MoreWays({ game: { id, passAndPlay, teaches } }: { game: GameListing }): ReactNode {
  const t = useMessages(appMessages);
  return (
    <div className="mt-2.5 -mb-2 flex justify-center text-brass-light *:grow *:px-2 empty:hidden">
      {passAndPlay && (
        <ButtonLink
          variant="quiet"
          href={`/pass/${id}`}
          onClick={() => clearFinishedRoom(slotOf(id, true))}
        >
          <Smartphone />
          {t.passAndPlay}
        </ButtonLink>
      )}
      {teaches && (
        <ButtonLink variant="quiet" href={`/learn/${id}`}>
          <GraduationCap />
          {t.tutorial}
        </ButtonLink>
      )}
    </div>
  );
}
