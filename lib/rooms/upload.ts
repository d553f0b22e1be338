import * as z from "zod";
import type { Catalog, Instant } from "../games/game";
import { roomEvent, type Person, type RoomEvent } from "./events";
import { gameOf } from "./fold";
import { matchEndedBy, type MatchRecord } from "./record";
import { rulesOf } from "./rules";

const OLDEST_MS = 365 * 24 * 60 * 60_000;

export type Uploading = {
  player: Person;
  now: Instant;
  /**
   * Gives the id to record under. The device's own id is not used, or it could pass for a room's
   * match.
   */
  idFor(deviceId: string): string;
};

/**
 * The match in a device's log, if it replays to its end by the rules. The log is written anew from
 * what was checked, so that nothing else in it is stored.
 */
export function readUpload(
  catalog: Catalog,
  uploaded: readonly unknown[],
  uploading: Uploading,
): MatchRecord | null {
  try {
    const [opened, ...rest] = z.array(roomEvent).parse(uploaded);
    if (opened?.type !== "opened" || opened.rules.imported) return null;
    const game = gameOf(catalog, opened);
    const [started, ...moves] = rest.filter(({ type }) => type !== "seated");
    if (started?.type !== "started" || !game.computer) return null;

    const { seed, first, players } = started;
    const isPerson = (seat: number): boolean => players[seat]?.kind === "guest";
    const seatsFit = players.length >= game.seats.min && players.length <= game.seats.max;
    if (!seatsFit || first >= players.length || !isPerson(0)) return null;

    const opening: RoomEvent = {
      ...{ type: "started", id: "", at: started.at, seed, first },
      matchId: uploading.idFor(started.matchId),
      rules: rulesOf(game).parse(started.rules),
      players: players.map((each) => (each.kind === "computer" ? each : uploading.player)),
    };
    const played = moves.map((event): RoomEvent => {
      if (event.type === "acted") return { ...event, action: game.action.parse(event.action) };
      const resigned = event.type === "forfeited" && event.reason === "resign";
      if (resigned && isPerson(event.seat)) return event;
      throw new Error("A device writes no such event");
    });
    return matchEndedBy(catalog, [opened, ...restamped([opening, ...played], uploading.now)]);
  } catch {
    return null;
  }
}

/** A device's clock may be wrong, but no match ends in the future or long ago, or runs backwards. */
function restamped(log: readonly RoomEvent[], now: Instant): RoomEvent[] {
  let at = now - OLDEST_MS;
  return log.map((event, index) => {
    at = Math.max(at, Math.min(Math.round(event.at), now));
    return { ...event, id: String(index), at };
  });
}
