import { useEffect, useState } from "react";
import { useLocale } from "@/hooks/useMessages";
import { useServerSession } from "@/hooks/useServerSession";
import { api, type FailureReason, type Reply } from "@/lib/client/api";
import type { RoomSession } from "@/lib/client/session";
import { accept, refuse } from "@/lib/games/result";
import type { Command } from "@/lib/rooms/commands";
import type { RoomView } from "@/lib/rooms/view";
import { quizOf } from "../room/useQuiz";

/** The view of a game for one, with the reveals of all its rounds, and the score to beat. */
export type SoloState = { readonly view: RoomView; readonly personalBest: number | null };

type SoloRoom = {
  /** Null until the game has been read. */
  readonly session: RoomSession | null;
  readonly personalBest: number | null;
  /** Why there is no game to show. */
  readonly failure: FailureReason | null;
  /** Drops the game on the screen, and calls `open` again. */
  reopen(): void;
};

/**
 * The session of a game for one. Only its player's commands change the room, so it is not polled.
 * `open` reads the game or starts it, and must keep its identity between renders.
 */
export function useSoloRoom(open: () => Promise<Reply<SoloState>>): SoloRoom {
  const [solo, setSolo] = useState<SoloState | null>(null);
  const [failure, setFailure] = useState<FailureReason | null>(null);
  const [openings, setOpenings] = useState(0);
  // A view holds texts, so a new language needs a new view.
  const locale = useLocale();

  useEffect(() => {
    const wanted = new AbortController();
    void open().then((reply) => {
      if (wanted.signal.aborted) return;
      if (reply.ok) setSolo((shown) => newer(shown, reply.value));
      setFailure(reply.ok ? null : reply.reason);
    });
    return () => wanted.abort();
  }, [open, locale, openings]);

  function reopen(): void {
    setSolo(null);
    setFailure(null);
    setOpenings(openings + 1);
  }

  const session = useServerSession(solo?.view ?? null, {
    step: () => solo?.view.step,
    async post(command, id) {
      if (!solo || command.type !== "act") return refuse("invalid-request");
      const reply = await act(solo, command, id);
      if (reply.ok) setSolo((shown) => newer(shown, reply.value));
      else if (isExpired(reply.reason)) reopen();
      return reply;
    },
    // Opening the game again leads to a screen that says that it is gone.
    isSilent: isExpired,
    now: () => solo?.view.serverNow ?? 0,
  });
  return { session, personalBest: solo?.personalBest ?? null, failure, reopen };
}

export function readSolo(matchId: string): Promise<Reply<SoloState>> {
  return api.get("/api/game/{matchId}/state", { matchId });
}

/** Whether the game has closed, or this browser is no longer its player. */
export function isExpired(reason: FailureReason): boolean {
  return ["match-not-found", "not-a-player", "unauthorized"].includes(reason);
}

/** The game after an action. If another tab has played on meanwhile, the whole game is read again. */
async function act(
  { view, personalBest }: SoloState,
  { action, step }: Extract<Command, { type: "act" }>,
  id: string,
): Promise<Reply<SoloState>> {
  const matchId = view.code;
  const reply = await api.post("/api/game/{matchId}/act", { matchId, action, step, id });
  if (!reply.ok) {
    return ["too-late", "game-finished"].includes(reply.reason) ? readSolo(matchId) : reply;
  }
  const whole = withEarlierReveals(reply.value.view, view);
  return whole ? accept({ personalBest, ...reply.value, view: whole }) : readSolo(matchId);
}

/** A view in play has only its last reveal. This adds the others from `earlier`, or gives null if it lacks any. */
export function withEarlierReveals(view: RoomView, earlier: RoomView): RoomView | null {
  const state = quizOf(view);
  const missing = (state.reveals[0]?.round ?? 1) - 1;
  const known = quizOf(earlier).reveals.slice(0, missing);
  if (known.length < missing) return null;
  return { ...view, state: { ...state, reveals: [...known, ...state.reveals] } };
}

/**
 * Replies can arrive out of order, and an older one must not take the game back. A result is always
 * taken, since one that is read from the record has a lower version than its room had.
 */
function newer(shown: SoloState | null, arrived: SoloState): SoloState {
  const { code, version, outcome } = arrived.view;
  return shown?.view.code === code && shown.view.version > version && !outcome ? shown : arrived;
}
