import { Users, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { OnlineLink } from "@/components/ui/OnlineLink";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { homeMessages } from "@/lib/i18n/home";
import { PlayComputer } from "./PlayComputer";

export function PlayButtons({ gameId, online }: { gameId: string; online: boolean }): ReactNode {
  const { playFriend } = useMessages(appMessages);
  const { quickMatch } = useMessages(homeMessages);
  return (
    <div className="grid grid-cols-2 gap-3 *:min-h-13 *:px-2.5 *:first:col-span-2">
      <PlayComputer gameId={gameId} size="large" />
      <OnlineLink online={online} href={`/new/${gameId}`}>
        <Users />
        {playFriend}
      </OnlineLink>
      <OnlineLink online={online} href={`/quick/${gameId}`}>
        <Zap />
        {quickMatch}
      </OnlineLink>
    </div>
  );
}
