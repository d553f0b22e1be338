import type { Game, Instant, Level, Seat } from "../games/game";
import { accept, type Result } from "../games/result";
import { decide, type Command, type RoomRefusal } from "../rooms/commands";
import { dueEvent, nextDue, type Due } from "../rooms/due";
import { LOG_FORMAT, roomEvent, type Draft, type Person, type RoomEvent } from "../rooms/events";
import { applyEvent, foldLog } from "../rooms/fold";
import { matchOpening, roomOpening, type Entropy, type Plan } from "../rooms/opening";
import { isFinished, playersIn, type Room } from "../rooms/room";
import { rulesOf } from "../rooms/rules";

/** A room on this device. Its log holds one match, so it does not grow with rematches. */
export type LocalRoom = { readonly log: readonly RoomEvent[]; readonly room: Room };

export const ME: Person = { kind: "guest", id: "this-device" };

/** Rules that the game does not accept give way to its defaults. */
export function soloPlan(game: Game, rules: object, level: Level, computerPauseMs: number): Plan {
  const schema = rulesOf(game);
  return {
    game,
    rules:
      schema.safeParse({ ...rules, computerPauseMs }).data ?? schema.parse({ computerPauseMs }),
    computers: Array.from({ length: game.seats.max - 1 }, () => level),
  };
}

export function openRoom(plan: Plan, first: Seat | null, at: Instant, entropy: Entropy): LocalRoom {
  const log = [stamp(roomOpening(plan, ME), at, entropy)];
  const room = foldLog([plan.game], log);
  const start = matchOpening({ ...room, nextFirst: first }, entropy);
  return append({ log, room }, stamp(start, at, entropy));
}

/** Keeps a damaged log up to its last good event. Null where that leaves no match. */
export function restoreRoom(game: Game, stored: readonly unknown[]): LocalRoom | null {
  let local: LocalRoom | null = null;
  for (const entry of stored) {
    try {
      const event = roomEvent.parse(entry);
      local = local ? append(local, event) : { log: [event], room: foldLog([game], [event]) };
    } catch {
      break;
    }
  }
  return local?.room.match ? local : null;
}

/** Such a log is not damaged, so a tab that has yet to reload must not write over it. */
export function isFromLaterRelease([opened]: readonly unknown[]): boolean {
  return opened instanceof Object && "format" in opened && Number(opened.format) > LOG_FORMAT;
}

/** A game that the player has touched keeps its rules. Any other takes those of the plan. */
export function followPlan(
  local: LocalRoom | null,
  plan: Plan,
  at: Instant,
  entropy: Entropy,
): LocalRoom {
  if (local && (isTouched(local) || fitsPlan(local, plan))) return local;
  return openRoom(plan, local?.room.match?.first ?? 0, at, entropy);
}

export function isTouched({ log, room }: LocalRoom): boolean {
  return isFinished(room) || log.some((event) => event.type === "acted" && event.seat === 0);
}

export function play(
  local: LocalRoom,
  command: Command,
  plan: Plan,
  now: Instant,
  entropy: Entropy,
): Result<LocalRoom, RoomRefusal> {
  const at = Math.max(now, local.room.at);
  const decision = decide(local.room, ME, command, at, entropy);
  if (!decision.ok) return decision;
  if (command.type === "rematch") return accept(openRoom(plan, local.room.nextFirst, at, entropy));
  return accept(decision.value ? append(local, stamp(decision.value, at, entropy)) : local);
}

/** Nobody is ever away from their own device. */
export function dueWork({ room }: LocalRoom): Due | null {
  return nextDue(room, new Map());
}

/** Does all the work that falls due up to that instant. */
export function settle(local: LocalRoom, until: Instant, entropy: Entropy): LocalRoom {
  const due = dueWork(local);
  if (!due || due.at > until) return local;
  return settle(append(local, dueEvent(local.room, due, entropy)), until, entropy);
}

function fitsPlan({ room }: LocalRoom, { rules, computers }: Plan): boolean {
  const levels = playersIn(room).flatMap((each) => (each.kind === "computer" ? [each.level] : []));
  return JSON.stringify([room.rules, levels]) === JSON.stringify([rules, computers]);
}

function stamp(draft: Draft, at: Instant, entropy: Entropy): RoomEvent {
  return { ...draft, id: entropy.id(), at };
}

function append({ log, room }: LocalRoom, event: RoomEvent): LocalRoom {
  return { log: [...log, event], room: applyEvent(room, event) };
}
