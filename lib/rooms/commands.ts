import type { Instant, Seat } from "../games/game";
import { accept, refuse } from "../games/result";
import { act, handOver, isTooLate } from "./acting";
import { challengerOf } from "./challenge";
import type { Decision } from "./decision";
import { join } from "./door";
import type { DeclineReason, Person, PlayerId } from "./events";
import { decideForHost, type HostCommand } from "./hosting";
import type { Entropy } from "./opening";
import type { Reaction } from "./reactions";
import {
  findPerson,
  findPresenter,
  hostOf,
  isFinished,
  isPresent,
  type Known,
  type Room,
  type SeatedPerson,
} from "./room";

/** What a person can ask of a room. */
export type Command =
  /** With `host`, it joins only if that player is still waiting there. Quick match uses this. */
  | { type: "join"; host?: PlayerId }
  /** A bot's answers to a challenge, or to the offer of a rematch. */
  | { type: "accept" }
  | { type: "decline"; reason: DeclineReason }
  | { type: "rematch" }
  | { type: "leave"; step?: string }
  /** Moves the caller to that seat, swapping with whoever has it. */
  | { type: "move"; seat: Seat }
  | { type: "react"; reaction: Reaction }
  | HostCommand
  /** One of the game's actions, or `resign`, `claim` or `abort`, which belong to the room. */
  | { type: "act"; action: { type: string }; step?: string };

const PLAYER_COMMANDS: readonly Command["type"][] = [
  "join",
  "accept",
  "decline",
  "rematch",
  "leave",
  "move",
  "react",
  "act",
];

export function decide(
  room: Room,
  person: Person & Known,
  command: Command,
  at: Instant,
  entropy: Entropy,
): Decision {
  const me = findPerson(room, person.id);
  const presents = findPresenter(room, person) !== null;
  if (command.type === "join" && presents) return accept(null);
  if (command.type === "join") return me ? comeBack(me) : join(room, person, at, command.host);
  if (command.type === "accept") return acceptChallenge(room, person, me, at);
  if (command.type === "decline") return declineChallenge(room, person, me, command.reason);
  if (!me && !presents) return refuse("not-a-player");
  // Leaving is a way of resigning.
  const actionType = "action" in command ? command.action.type : "resign";
  if ("step" in command && isTooLate(room, me?.seat ?? null, actionType, command.step)) {
    return refuse("too-late");
  }
  if (isForHost(command)) {
    if (me && hostOf(room)?.seat !== me.seat) return refuse("not-the-host");
    return decideForHost(room, me?.seat ?? null, command, at, entropy);
  }
  if (!me) return refuse("not-a-player");
  switch (command.type) {
    case "rematch":
      return askRematch(room, me);
    case "leave":
      return leave(room, me);
    case "move":
      return moveTo(room, me, command.seat);
    case "react":
      return accept({ type: "reacted", seat: me.seat, reaction: command.reaction });
    case "act":
      return act(room, me.seat, command.action, at);
  }
}

function isForHost(command: Command): command is HostCommand {
  return !PLAYER_COMMANDS.includes(command.type);
}

function acceptChallenge(room: Room, bot: Person, me: SeatedPerson | null, at: Instant): Decision {
  if (challengerOf(room, bot.id)) return me ? askRematch(room, me) : join(room, bot, at);
  const hasAccepted = me && (!isFinished(room) || me.wantsRematch);
  return hasAccepted ? accept(null) : refuse("no-challenge");
}

function declineChallenge(
  room: Room,
  bot: Person,
  me: SeatedPerson | null,
  reason: DeclineReason,
): Decision {
  if (challengerOf(room, bot.id))
    return me ? leave(room, me) : accept({ type: "declined", reason });
  const hasDeclined = me ? me.left : room.challenge?.bot.id === bot.id;
  return hasDeclined ? accept(null) : refuse("no-challenge");
}

function comeBack(me: SeatedPerson): Decision {
  return accept(isPresent(me) ? null : { type: "back", seat: me.seat });
}

function askRematch(room: Room, me: SeatedPerson): Decision {
  if (!isFinished(room) || room.terms.openUntil !== null) return refuse("wrong-phase");
  return accept(me.wantsRematch ? null : { type: "rematch-asked", seat: me.seat });
}

function leave(room: Room, { seat, left }: SeatedPerson): Decision {
  const played = room.match !== null && seat < room.match.players.length;
  if (!played) return accept({ type: "seated", seat, player: null });
  return accept(left ? null : (handOver(room, seat) ?? { type: "left", seat }));
}

function moveTo(room: Room, me: SeatedPerson, seat: Seat): Decision {
  if (room.match || room.terms.hasPresenter) return refuse("wrong-phase");
  if (seat >= room.seats.length) return refuse("invalid-request");
  const order = [...room.seats.keys()].with(seat, me.seat).with(me.seat, seat);
  return accept(seat === me.seat ? null : { type: "rearranged", order });
}
