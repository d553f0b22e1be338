import { Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import type { ButtonsProps } from "@/components/catalog/contract";
import { OnlineLink } from "@/components/ui/OnlineLink";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { MoreWays } from "./MoreWays";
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
