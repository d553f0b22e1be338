import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { OnlineLink } from "@/components/ui/OnlineLink";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { PlayComputer } from "./PlayComputer";

export function PlayButtons({ gameId, online }: { gameId: string; online: boolean }): ReactNode {
  const { playFriend } = useMessages(appMessages);
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-3">
      <PlayComputer gameId={gameId} size="large" />
      <OnlineLink online={online} size="large" href={`/new/${gameId}`}>
        <Users />
        {playFriend}
      </OnlineLink>
    </div>
  );
}
