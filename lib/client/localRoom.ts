import * as z from "zod";
import type { Forfeit, Game, Instant, Level, Locale, Seat } from "../games/game";
import { accept, refuse, type Result } from "../games/result";
import { playerNames } from "../i18n/players";
import { act, isTooLate } from "../rooms/acting";
import type { Command } from "../rooms/commands";
import type { RoomRefusalReason } from "../rooms/decision";
import { dueEvent, nextDue, type Due } from "../rooms/due";
import { LOG_FORMAT, roomEvent, type Draft, type Person, type RoomEvent } from "../rooms/events";
import { applyEvent, foldLog } from "../rooms/fold";
import { matchOpening, roomOpening, type Entropy, type Plan } from "../rooms/opening";
import { findPerson, isFinished, peopleIn, playersIn, type Room } from "../rooms/room";
import { rulesOf } from "../rooms/rules";
import type { RoomView } from "../rooms/view";
import { viewRoom } from "../rooms/view-room";

/** A room on this device. Its log holds one match, so it does not grow with rematches. */
export type LocalRoom = { readonly log: readonly RoomEvent[]; readonly room: Room };

const headingSchema = z.object({ names: z.array(z.string().nullable()), date: z.string() });

/** Who played, by seat and with null for an unknown name, and the date as it was written. */
export type Heading = z.infer<typeof headingSchema>;

/** A game read from a file or a link, whose moves have already been checked against the rules. */
export type Imported = {
  readonly rules: object;
  readonly first: Seat;
  readonly actions: readonly { type: string }[];
  readonly forfeit?: { seat: Seat; reason: Forfeit };
  readonly heading?: Heading;
};

const ME: Person = { kind: "guest", id: "this-device" };

/**
 * The plan for a room on this device. With no level, people take every seat. Invalid rules give way
 * to the defaults.
 */
export function localPlan(
  game: Game,
  rules: object,
  level: Level | null,
  computerPauseMs: number,
): Plan {
  const schema = rulesOf(game);
  return {
    game,
    rules:
      schema.safeParse({ ...rules, computerPauseMs }).data ?? schema.parse({ computerPauseMs }),
    computers: level ? Array.from({ length: game.seats.max - 1 }, () => level) : [],
  };
}

/** Opens a room and starts its match. With no `first`, the rules choose who starts. */
export function openRoom(plan: Plan, first: Seat | null, at: Instant, entropy: Entropy): LocalRoom {
  const log = [stamp(roomOpening(plan, ME), at, entropy)];
  const room = foldLog([plan.game], log);
  const seated = room.seats.reduce<LocalRoom>(
    (local, taken, seat) => {
      const player = { ...ME, id: `${ME.id}-${seat}` };
      return taken ? local : record(local, { type: "seated", seat, player }, at, entropy);
    },
    { log, room },
  );
  return record(seated, matchOpening({ ...seated.room, nextFirst: first }, entropy), at, entropy);
}

/**
 * Folds a stored log, up to its last good event if it is damaged. It gives null if that leaves no
 * match.
 */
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

/**
 * Whether a newer release wrote this log. It is not damaged, so a tab that has yet to reload must
 * not overwrite it.
 */
export function isFromLaterRelease([opened]: readonly unknown[]): boolean {
  return opened instanceof Object && "format" in opened && Number(opened.format) > LOG_FORMAT;
}

/**
 * Applies changed settings: an untouched game is reopened under the plan, and a touched one keeps
 * its rules.
 */
export function followPlan(
  local: LocalRoom | null,
  plan: Plan,
  at: Instant,
  entropy: Entropy,
): LocalRoom {
  if (local && (hasProgress(local) || fitsPlan(local, plan))) return local;
  return openNext(plan, local?.room.match?.first ?? null, at, entropy);
}

export function isImported({ log: [opened] }: LocalRoom): boolean {
  return opened?.type === "opened" && opened.rules.imported === true;
}

/** Whether the game has anything in it that starting afresh would lose. */
export function hasProgress(local: LocalRoom): boolean {
  return isImported(local) || isFinished(local.room) || canUndo(local);
}

/** The person who holds the device: the one to act, or else its owner. */
export function holderOf(room: Room): Person {
  const toAct = room.match?.toAct ?? [];
  return peopleIn(room).find(({ seat }) => toAct.includes(seat))?.player ?? ME;
}

export function canUndo(local: LocalRoom): boolean {
  return lastChoice(local) >= 0;
}

/** Takes back a person's last move or resignation, and the computer's answer to it. */
export function undo(local: LocalRoom): LocalRoom {
  if (!canUndo(local)) return local;
  const log = local.log.slice(0, lastChoice(local));
  return { log, room: foldLog([local.room.game], log) };
}

/**
 * An id for the point that a game has reached. The step would not do, since it repeats after an
 * undo.
 */
export function lastEventId({ log }: LocalRoom): string {
  return log.at(-1)?.id ?? "";
}

/** Appends an event. Its time never goes back, even if the device's clock has. */
export function record(local: LocalRoom, draft: Draft, now: Instant, entropy: Entropy): LocalRoom {
  return append(local, stamp(draft, Math.max(now, local.room.at), entropy));
}

/** Carries out a command for whoever holds the device. A rematch starts a new log. */
export function play(
  local: LocalRoom,
  command: Command,
  plan: Plan,
  now: Instant,
  entropy: Entropy,
): Result<LocalRoom, RoomRefusalReason> {
  const at = Math.max(now, local.room.at);
  const { room } = local;
  if (command.type === "rematch" && isFinished(room)) {
    return accept(openNext(plan, room.nextFirst, at, entropy));
  }
  const seat = findPerson(room, holderOf(room).id)?.seat;
  if (command.type !== "act" || seat === undefined) return refuse("wrong-phase");
  if (isTooLate(room, seat, command.action.type, command.step)) return refuse("too-late");
  const decision = act(room, seat, command.action, at);
  if (!decision.ok) return decision;
  return accept(decision.value ? record(local, decision.value, at, entropy) : local);
}

/**
 * The room's next due work. There are no last-seen times, since nobody is away from their own
 * device.
 */
export function dueWork({ room }: LocalRoom): Due | null {
  return nextDue(room, new Map());
}

/** Does all the work that falls due up to that instant. */
export function runDueWork(local: LocalRoom, until: Instant, entropy: Entropy): LocalRoom {
  const due = dueWork(local);
  if (!due || due.at > until) return local;
  return runDueWork(append(local, dueEvent(local.room, due, entropy)), until, entropy);
}

/**
 * Plays an imported game into a new room. The log is marked, so that a change of settings never
 * replaces it.
 */
export function importRoom(
  plan: Plan,
  { rules, first, actions, forfeit, heading }: Imported,
  at: Instant,
  entropy: Entropy,
): LocalRoom {
  const marked = { ...plan.rules, ...rules, imported: true, heading };
  const played = actions.reduce(
    (local, action) => {
      const [seat = first] = local.room.match?.toAct ?? [];
      return record(local, { type: "acted", seat, action }, at, entropy);
    },
    openRoom({ ...plan, rules: marked }, first, at, entropy),
  );
  return forfeit ? record(played, { type: "forfeited", ...forfeit }, at, entropy) : played;
}

function headingOf({ log: [opened] }: LocalRoom): Heading | undefined {
  return opened?.type === "opened" ? headingSchema.safeParse(opened.rules.heading).data : undefined;
}

/**
 * The room as the device's holder sees it. `names` are by seat. An imported game may bring its own
 * names, and a `date`, which is added to the view's rules.
 */
export function deviceView(local: LocalRoom, locale: Locale, names: readonly string[]): RoomView {
  const { room } = local;
  const heading = headingOf(local);
  const view = viewRoom(room, {
    code: "",
    viewer: holderOf(room).id,
    locale,
    now: room.at,
    legal: false,
    nameOf: (_, seat) => heading?.names[seat] ?? names[seat] ?? playerNames[locale].computer,
  });
  return heading ? { ...view, rules: { ...view.rules, date: heading.date } } : view;
}

/** Opens the next game. Players take turns to start, unless the game has a setting for who does. */
function openNext(plan: Plan, inTurn: Seat | null, at: Instant, entropy: Entropy): LocalRoom {
  return openRoom(plan, plan.game.opener ? null : inTurn, at, entropy);
}

function lastChoice({ log, room }: LocalRoom): number {
  const people = peopleIn(room).map(({ seat }) => seat);
  return log.findLastIndex(
    (event) =>
      (event.type === "acted" || event.type === "forfeited") && people.includes(event.seat),
  );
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
