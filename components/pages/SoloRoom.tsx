"use client";

import type { ReactNode } from "react";
import { gameBox } from "@/components/catalog/games";
import { GameFrame } from "@/components/room/GameFrame";
import { Button } from "@/components/ui/Button";
import { Loading, Notice } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useLocalRoom, useSavedLog } from "@/hooks/useLocalRoom";
import { useMessages } from "@/hooks/useMessages";
import { isFromLaterRelease } from "@/lib/client/localRoom";
import type { Game } from "@/lib/games/game";
import { noticeMessages } from "@/lib/i18n/notices";
import { clearRoom } from "@/store/localRooms";
import { Reload } from "./notices";

export function SoloRoom({ gameId }: { gameId: string }): ReactNode {
  const t = useMessages(noticeMessages);
  const { loadGame, loadScreen } = gameBox(gameId);
  const game = useLoaded(loadGame);
  // Asked for here too, so that the rules and the screen travel together.
  useLoaded(loadScreen);

  if (isFromLaterRelease(useSavedLog(gameId) ?? [])) {
    return (
      <Notice title={t.laterRelease} hint={t.laterReleaseHint}>
        <Reload />
        <Button onClick={() => clearRoom(gameId)}>{t.startOver}</Button>
      </Notice>
    );
  }
  return game ? <Table key={gameId} game={game} /> : <Loading />;
}

function Table({ game }: { game: Game }): ReactNode {
  const session = useLocalRoom(game);
  return session ? <GameFrame session={session} connection="live" /> : <Loading />;
}
