import { useEffect, useRef, useState } from "react";
import { useLocale } from "@/hooks/useMessages";
import { api, type FailureReason, type Reply } from "@/lib/client/api";
import { withRetries } from "@/lib/client/retry";
import { accept } from "@/lib/games/result";
import type { Guess } from "@/lib/games/versus/schemas";
import { showFailure } from "@/store/failure";
import { answerIn, type SoloGame } from "./game";
import { isExpired } from "./opening";

export type SoloSession = {
  /** Null until it has been opened. */
  readonly game: SoloGame | null;
  /** Why there is no game to show. */
  readonly failure: FailureReason | null;
  /** The answer that is on its way. */
  readonly sent: Guess | null;
  answer(guess: Guess): void;
  resign(): void;
  /** Drops the game on the screen, and opens one again. */
  reopen(): void;
};

/** A reading that was overtaken by an answer must not take the game back. */
function newer(game: SoloGame | null, read: SoloGame): SoloGame {
  return game?.matchId === read.matchId && game.rounds.length > read.rounds.length ? game : read;
}

/** `open` reads the game, or starts it. It must stay the same from one render to the next. */
export function useSolo(open: () => Promise<Reply<SoloGame>>): SoloSession {
  const [game, setGame] = useState<SoloGame | null>(null);
  const [failure, setFailure] = useState<FailureReason | null>(null);
  const [sent, setSent] = useState<Guess | null>(null);
  const [tries, setTries] = useState(0);
  const busy = useRef(false);
  // A game holds texts, so a new language needs a new reading.
  const locale = useLocale();

  useEffect(() => {
    const wanted = new AbortController();
    void open().then((reply) => {
      if (wanted.signal.aborted) return;
      if (reply.ok) setGame((shown) => newer(shown, reply.value));
      setFailure(reply.ok ? null : reply.reason);
    });
    return () => wanted.abort();
  }, [open, locale, tries]);

  function reopen(): void {
    setGame(null);
    setFailure(null);
    setTries(tries + 1);
  }

  function settle(reply: Reply<SoloGame>): void {
    if (reply.ok) return setGame((shown) => newer(shown, reply.value));
    if (!isExpired(reply.reason)) return showFailure(reply.reason, reply.message);
    reopen();
  }

  async function answer(guess: Guess): Promise<void> {
    if (!game || busy.current) return;
    busy.current = true;
    setSent(guess);
    settle(await answerIn(api, game, guess));
    setSent(null);
    busy.current = false;
  }

  async function resign(): Promise<void> {
    if (!game) return;
    const { matchId } = game;
    const reply = await withRetries(() => api.post("/api/game/{matchId}/resign", { matchId }));
    settle(reply.ok ? accept({ ...reply.value, matchId }) : reply);
  }

  return {
    game,
    failure,
    sent,
    answer: (guess) => void answer(guess),
    resign: () => void resign(),
    reopen,
  };
}
