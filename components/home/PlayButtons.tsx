import { GraduationCap, Smartphone, Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps, GameEntry } from "@/components/catalog/contract";
import { ButtonLink, OnlineLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { clearFinishedRoom, slotOf } from "@/store/localRooms";
import { PlayComputer } from "./PlayComputer";

/** The default buttons of a game's card. The first is the quickest way to play it. */
export function PlayButtons({ game, online, more }: ButtonsProps): ReactNode {
  const { playFriend } = useMessages(appMessages);
  const { quickMatch } = useMessages(homeMessages);
  const { id, onDevice, players = "two" } = game;
  return (
    <>
      <div className="grid grid-cols-2 gap-3 *:min-h-13 *:px-2.5 *:first:col-span-2 *:last:even:col-span-2">
        {onDevice && <PlayComputer gameId={id} size="large" />}
        <OnlineLink online={online} variant={onDevice ? undefined : "primary"} href={`/new/${id}`}>
          <Users />
          {playFriend}
        </OnlineLink>
        {players === "two" && (
          <OnlineLink online={online} href={`/quick/${id}`}>
            <Zap />
            {quickMatch}
          </OnlineLink>
        )}
      </div>
      {more && <SecondaryButtons game={game} />}
    </>
  );
}

function SecondaryButtons({ game: { id, passAndPlay, tutorial } }: { game: GameEntry }): ReactNode {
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
      {tutorial && (
        <ButtonLink variant="quiet" href={`/learn/${id}`}>
          <GraduationCap />
          {t.tutorial}
        </ButtonLink>
      )}
    </div>
  );
}
