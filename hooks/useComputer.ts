import { useEffect, useMemo, useState } from "react";
import type { Device } from "@/lib/client/session";
import { entropy } from "@/lib/client/entropy";
import { dueWork, lastEventId, record, runDueWork, type LocalRoom } from "@/lib/client/localRoom";
import { SearchWorker } from "@/lib/client/searchWorker";
import type { Instant } from "@/lib/games/game";
import type { Task } from "@/lib/games/thinker";
import { matchInPlay, playersIn } from "@/lib/rooms/room";
import { foundMove, searchIn } from "@/lib/rooms/search";
import { updateRoom } from "@/store/foldedRooms";

function noWorker(): never {
  throw new Error("A game with `thinkingMs` must give `DeviceGame` a worker");
}

/**
 * The delay until an instant. It counts from the last event if the device's clock has been set
 * back.
 */
function waitUntil(at: Instant, { room }: LocalRoom): number {
  return at - Math.max(Date.now(), room.at);
}

/** The search for a hint: what the strongest level would do in the player's seat. */
function hintTask({ room }: LocalRoom): Task | null {
  const { game } = room;
  const match = matchInPlay(room);
  if (!match || game.thinkingMs === undefined || searchIn(room)) return null;
  const { state, rules, seed } = match;
  const view = game.view(state, 0, "en");
  return {
    game: game.id,
    view,
    rules,
    seed,
    level: "max",
    purpose: "hint",
    budgetMs: game.thinkingMs,
  };
}

/** Makes the computer's moves in a room on this device, and gives its hints. */
export function useComputer(
  slot: string,
  local: LocalRoom | null,
  spawn: () => Worker = noWorker,
): Pick<Device, "hint" | "retry"> {
  const [thinking] = useState(() => new SearchWorker(spawn));
  // A failure and a hint each belong to one moment of the game, so a move, an undo or a new game
  // clears them.
  const [failedAt, setFailedAt] = useState<string | null>(null);
  const [advice, setAdvice] = useState<{ at: string; action: { type: string } | null } | null>(
    null,
  );
  const moment = local && lastEventId(local);
  if (advice && advice.at !== moment) setAdvice(null);
  if (failedAt !== null && failedAt !== moment) setFailedAt(null);
  const failed = failedAt !== null;

  const thinks =
    local?.room.game.thinkingMs !== undefined &&
    playersIn(local.room).some(({ kind }) => kind === "computer");
  const task = useMemo(() => (local && thinks ? hintTask(local) : null), [local, thinks]);
  const wanted = advice?.action === null ? task : null;

  useEffect(() => {
    if (thinks) thinking.prepare();
    return () => thinking.stop();
  }, [thinking, thinks]);

  useEffect(() => {
    const due = local && dueWork(local);
    if (!due) return undefined;
    const timer = setTimeout(
      () =>
        updateRoom(
          local.room.game,
          slot,
          (latest) => latest && runDueWork(latest, due.at, entropy),
        ),
      waitUntil(due.at, local),
    );
    return () => clearTimeout(timer);
  }, [slot, local]);

  useEffect(() => {
    const search = local && !failed && searchIn(local.room);
    if (!search) return undefined;
    const searching = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    void thinking.think(search.task(), searching.signal).then((action) => {
      if (!action) return setFailedAt(lastEventId(local));
      const move = (latest: LocalRoom | null): LocalRoom | null => {
        const unchanged = latest && lastEventId(latest) === lastEventId(local);
        const draft = unchanged && foundMove(latest.room, { key: search.key, action });
        return draft ? record(latest, draft, Date.now(), entropy) : latest;
      };
      timer = setTimeout(
        () => updateRoom(local.room.game, slot, move),
        waitUntil(search.notBefore, local),
      );
    });
    return () => {
      searching.abort();
      clearTimeout(timer);
    };
  }, [thinking, slot, local, failed]);

  useEffect(() => {
    if (!wanted || moment === null || failed) return undefined;
    const searching = new AbortController();
    void thinking
      .think(wanted, searching.signal)
      .then((action) => (action ? setAdvice({ at: moment, action }) : setFailedAt(moment)));
    return () => searching.abort();
  }, [thinking, wanted, moment, failed]);

  return useMemo(
    () => ({
      retry: failed ? () => setFailedAt(null) : null,
      hint:
        task && moment !== null
          ? {
              thinking: wanted !== null && !failed,
              action: advice?.action ?? null,
              ask() {
                setFailedAt(null);
                setAdvice(advice ?? { at: moment, action: null });
              },
            }
          : null,
    }),
    [task, moment, wanted, advice, failed],
  );
}
