"use client";

import { RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useCallback, useEffect, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import type { SoloMode } from "@/lib/games/versus/wire";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { resultMessages } from "@/lib/i18n/result";
import { Failed } from "./Failed";
import { isExpired, openGame, shelve, unshelve } from "./opening";
import { Screen } from "./Screen";
import { useSolo } from "./useSolo";

/** `pack` is the link of the pack to deal from, which only the address has: a game names its id. */
export function Solo({ mode, pack }: { mode: SoloMode; pack: string | null }): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const session = useSolo(useCallback(() => openGame(mode, pack), [mode, pack]));
  const { game, failure, reopen } = session;
  const router = useRouter();
  const hub = pack === null || failure === "pack-not-found" ? "/versus" : `/p/${pack}`;

  useEffect(() => {
    if (!game?.gameOver) return;
    // The address may name a game of the other mode.
    shelve(game.mode === "daily" ? mode : game.mode, game.matchId, pack);
  }, [game, mode, pack]);

  function startOver(): void {
    const played = game?.rules.pack;
    // The address of its summary has lost the link. The id serves the pack's maker.
    if (pack === null && typeof played === "string") return router.replace(`?pack=${played}`);
    unshelve(pack);
    reopen();
  }

  if (!game) {
    if (!failure) return <Loading />;
    return <Failed hub={hub} failure={failure} retry={isExpired(failure) ? startOver : reopen} />;
  }
  return (
    <Screen hub={hub} game={game} session={session}>
      <div className="flex gap-3 *:flex-auto">
        <Button variant="primary" onClick={startOver}>
          <RotateCcw />
          {result.playAgain}
        </Button>
        <ButtonLink href={hub}>{t.allModes}</ButtonLink>
      </div>
    </Screen>
  );
}
