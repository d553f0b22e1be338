import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { appMessages } from "@/lib/i18n/app";
import { PlayComputer } from "./PlayComputer";

export function PlayButtons({ gameId, online }: { gameId: string; online: boolean }): ReactNode {
  const label = (
    <>
      <Users />
      {useMessages(appMessages).playFriend}
    </>
  );
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,16rem),1fr))] gap-3">
      <PlayComputer gameId={gameId} size="large" />
      {online ? (
        <ButtonLink size="large" href={`/new/${gameId}`}>
          {label}
        </ButtonLink>
      ) : (
        <Button size="large" disabled>
          {label}
        </Button>
      )}
    </div>
  );
}
