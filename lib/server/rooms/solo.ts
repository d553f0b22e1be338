import type { Game } from "../../games/game";
import type { RoomEvent } from "../../rooms/events";
import { foldLog } from "../../rooms/fold";
import { matchOpening, roomOpening } from "../../rooms/opening";
import type { RoomRules } from "../../rooms/rules";
import type { PlayerCall } from "../http/endpoint";
import { storageFailure } from "../storage/failure";

/**
 * Starts a game for one, and gives its id. Its room is kept under that id, which is not a code, so
 * no room route can reach it.
 */
export async function startSolo(
  { app, services, caller }: PlayerCall,
  { game, rules }: { game: Game; rules: RoomRules },
  { matchId, seed, at } = {
    matchId: app.entropy.id(),
    seed: app.entropy.seed(),
    at: app.time.now(),
  },
): Promise<string> {
  const { store } = services;
  const opening = roomOpening({ game, rules, computers: [] }, caller);
  const opened: RoomEvent = { ...opening, id: app.entropy.id(), at };
  const started = matchOpening(foldLog([game], [opened]), { id: () => matchId, seed: () => seed });
  // If the room is there already, another try at this same start opened it. That instance's clock may
  // be ahead, and no event may be stamped before the one that it follows.
  const [first] = (await store.open(matchId, opened)) ? [opened] : await store.read(matchId, 1);
  if (!first) throw storageFailure("The room store", "a stale read");
  const startedAt = Math.max(at, first.at);
  await store.append(matchId, 2, [{ ...started, id: app.entropy.id(), at: startedAt }], false);
  return matchId;
}
