"use client";

import { RotateCcw } from "lucide-react";
import { useCallback, useEffect, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { SoloMode } from "@/lib/api/solo";
import { soloMessages } from "@/lib/i18n/quiz-solo";
import { resultMessages } from "@/lib/i18n/result";
import { Failed } from "./Failed";
import { isExpired, openGame, shelve, unshelve } from "./opening";
import { Screen } from "./Screen";
import { useSolo } from "./useSolo";

export function Solo({ mode }: { mode: SoloMode }): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const session = useSolo(useCallback(() => openGame(mode), [mode]));
  const { game, failure, reopen } = session;

  useEffect(() => {
    if (!game?.gameOver) return;
    // The address may name a game of the other mode.
    shelve(game.mode === "daily" ? mode : game.mode, game.matchId);
  }, [game, mode]);

  function startOver(): void {
    unshelve();
    reopen();
  }

  if (!game) {
    if (!failure) return <Loading />;
    return <Failed failure={failure} retry={isExpired(failure) ? startOver : reopen} />;
  }
  return (
    <Screen game={game} session={session}>
      <div className="flex gap-3 *:flex-auto">
        <Button variant="primary" onClick={startOver}>
          <RotateCcw />
          {result.playAgain}
        </Button>
        <ButtonLink href="/versus">{t.allModes}</ButtonLink>
      </div>
    </Screen>
  );
}
