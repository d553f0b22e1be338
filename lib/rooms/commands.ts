import type { Instant, Level, Seat } from "../games/game";
import { seededRandom, shuffled } from "../games/random";
import { accept, refuse, type RefusalReason, type Result } from "../games/result";
import { challengerOf, pendingChallenge } from "./challenge";
import {
  personOf,
  type DeclineReason,
  type Draft,
  type Person,
  type Player,
  type PlayerId,
} from "./events";
import {
  canAbort,
  forfeitSeat,
  isStepOfMatch,
  playHostAction,
  playMove,
  stepOf,
  type Match,
} from "./match";
import { matchOpening, type Entropy } from "./opening";
import type { Reaction } from "./reactions";
import {
  claimFor,
  findPerson,
  hostOf,
  isFinished,
  isHost,
  isPresent,
  matchInPlay,
  ownerOf,
  playersIn,
  type Room,
  type SeatedPerson,
} from "./room";

export type RoomRefusalReason =
  | RefusalReason
  | "not-a-player"
  | "not-the-host"
  | "room-full"
  | "not-enough-players"
  | "player-present"
  | "nothing-to-claim"
  | "cannot-abort"
  | "no-challenge"
  | "game-finished";

/**
 * The event to append, or null where the room is already as asked. A move also has the match that it
 * leads to, since checking a move is the same work as playing it.
 */
type Decision = Result<Draft | null, RoomRefusalReason> & { readonly played?: Match };

/** What a person can ask of a room. */
export type Command =
  /** With `host`, it joins only if that player is still waiting there. Quick match uses this. */
  | { type: "join"; host?: PlayerId }
  /** A bot's answers to a challenge, or to the offer of a rematch. */
  | { type: "accept" }
  | { type: "decline"; reason: DeclineReason }
  | { type: "start" }
  | { type: "rematch" }
  | { type: "leave"; step?: string }
  /** Gives a seat to a computer, or with null frees it. */
  | { type: "seat"; seat: Seat; computer: Level | null }
  /** Gives computers the seats that are free, or whose people have gone. */
  | { type: "fill"; computer: Level }
  /** Moves the caller to that seat, swapping with whoever has it. */
  | { type: "move"; seat: Seat }
  | { type: "shuffle" }
  | { type: "react"; reaction: Reaction }
  /** Something that the game lets its host do, such as accept a spelling. */
  | { type: "host"; action: { type: string } }
  /** One of the game's actions, or `resign`, `claim` or `abort`, which belong to the room. */
  | { type: "act"; action: { type: string }; step?: string };

const ENDING_ACTIONS = ["resign", "claim", "abort"];

/** The computer that takes over from a person who resigns. */
const STAND_IN: Level = "medium";

export function decide(
  room: Room,
  person: Person,
  command: Command,
  at: Instant,
  entropy: Entropy,
): Decision {
  const me = findPerson(room, person.id);
  if (command.type === "join") return me ? comeBack(me) : join(room, person, command.host);
  if (command.type === "accept") return acceptChallenge(room, person, me);
  if (command.type === "decline") return declineChallenge(room, person, me, command.reason);
  if (!me) return refuse("not-a-player");
  if (isTooLate(room, me.seat, command)) return refuse("too-late");
  switch (command.type) {
    case "start":
      return start(room, me, entropy);
    case "rematch":
      return askRematch(room, me);
    case "leave":
      return leave(room, me);
    case "seat":
      return giveSeat(room, me, command.seat, command.computer);
    case "fill":
      return fillSeats(room, me, command.computer);
    case "move":
      return moveTo(room, me, command.seat);
    case "shuffle":
      return shuffleSeats(room, me, entropy);
    case "react":
      return accept({ type: "reacted", seat: me.seat, reaction: command.reaction });
    case "host":
      return actAsHost(room, me, command.action, at);
    case "act":
      return act(room, me.seat, command.action, at);
  }
}

/** A move is meant for one turn. Giving up or ending a match holds for any turn of that same match. */
function isTooLate(room: Room, seat: Seat, command: Command): boolean {
  if (!("step" in command) || command.step === undefined) return false;
  const endsMatch = command.type === "leave" || ENDING_ACTIONS.includes(command.action.type);
  return endsMatch && room.match
    ? !isStepOfMatch(room.match, command.step)
    : command.step !== currentStep(room, seat);
}

function join(room: Room, person: Person, host?: PlayerId): Decision {
  if (host !== undefined && (room.match || hostOf(room)?.player.id !== host))
    return refuse("too-late");
  const seat = room.seats.indexOf(null);
  const challenge = pendingChallenge(room);
  const isKept =
    challenge && challenge.bot.id !== person.id && seat === room.seats.lastIndexOf(null);
  if (seat < 0 || isKept) return refuse("room-full");
  if (matchInPlay(room)) return refuse("wrong-phase");
  return accept({ type: "seated", seat, player: personOf(person) });
}

function acceptChallenge(room: Room, bot: Person, me: SeatedPerson | null): Decision {
  if (challengerOf(room, bot.id)) return me ? askRematch(room, me) : join(room, bot);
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

function start(room: Room, me: SeatedPerson, entropy: Entropy): Decision {
  if (!isHost(room, me)) return refuse("not-the-host");
  if (room.match) return refuse("wrong-phase");
  if (playersIn(room).length < room.game.seats.min) return refuse("not-enough-players");
  return accept(matchOpening(room, entropy));
}

function askRematch(room: Room, me: SeatedPerson): Decision {
  if (!isFinished(room)) return refuse("wrong-phase");
  return accept(me.wantsRematch ? null : { type: "rematch-asked", seat: me.seat });
}

function leave(room: Room, { seat, left }: SeatedPerson): Decision {
  const played = room.match !== null && seat < room.match.players.length;
  if (!played) return accept({ type: "seated", seat, player: null });
  return accept(left ? null : (handOver(room, seat) ?? { type: "left", seat }));
}

function handOver(room: Room, seat: Seat): Draft | null {
  const match = matchInPlay(room);
  const mayGo = match && room.game.handsOver?.(match.state);
  return mayGo ? { type: "handed-over", seat, level: STAND_IN } : null;
}

function act(room: Room, seat: Seat, action: { type: string }, at: Instant): Decision {
  const { match } = room;
  if (!match) return refuse("wrong-phase");
  if (isFinished(room)) return refuse("game-finished");
  if (action.type === "resign") {
    const handed = handOver(room, seat);
    if (handed) return accept(handed);
    // Where the others play on, a seat may have resigned already.
    const isOut = forfeitSeat(match, seat, "resign", at).state === match.state;
    return accept(isOut ? null : { type: "forfeited", seat, reason: "resign" });
  }
  if (action.type === "claim") return claim(room, seat, at);
  if (action.type === "abort") {
    return canAbort(match) ? accept({ type: "aborted", seat }) : refuse("cannot-abort");
  }

  const parsed = room.game.action.safeParse(action);
  if (!parsed.success) return refuse("invalid-request");
  const played = playMove(match, { seat, action: parsed.data, at });
  if (!played.ok) return played;
  return { ok: true, value: { type: "acted", seat, action: parsed.data }, played: played.value };
}

function actAsHost(room: Room, me: SeatedPerson, sent: { type: string }, at: Instant): Decision {
  const { match } = room;
  if (!isHost(room, me)) return refuse("not-the-host");
  if (!match) return refuse("wrong-phase");
  if (isFinished(room)) return refuse("game-finished");
  const action = room.game.host?.action.safeParse(sent).data;
  if (!action) return refuse("invalid-request");
  const played = playHostAction(match, action, at);
  if (!played.ok) return played;
  return accept(played.value.state === match.state ? null : { type: "hosted", action });
}

function claim(room: Room, seat: Seat, at: Instant): Decision {
  const ripe = claimFor(room, seat);
  if (!ripe || at < ripe.at) return refuse("nothing-to-claim");
  return accept({ type: "forfeited", seat: ripe.against, reason: "away" });
}

export function currentStep({ match }: Room, seat: Seat | null): string {
  return match
    ? stepOf(match, seat !== null && seat < match.players.length ? seat : null)
    : "waiting";
}

function giveSeat(room: Room, me: SeatedPerson, seat: Seat, level: Level | null): Decision {
  const occupant = room.seats[seat];
  if (!isHost(room, me)) return refuse("not-the-host");
  if (matchInPlay(room)) return refuse("wrong-phase");
  if (occupant === undefined || seat === me.seat) return refuse("invalid-request");
  // Whoever stands in for the owner must not turn them out of their own lobby.
  if (!room.match && seat === ownerOf(room)?.seat) return refuse("not-the-host");
  if (room.match && occupant && occupant.player.kind !== "computer" && isPresent(occupant)) {
    return refuse("player-present");
  }
  const player: Player | null = level && { kind: "computer", level };
  return accept(occupant || player ? { type: "seated", seat, player } : null);
}

/** In the lobby, a player who is away keeps their seat, since they are probably sending the link. */
function fillSeats(room: Room, me: SeatedPerson, level: Level): Decision {
  if (!isHost(room, me)) return refuse("not-the-host");
  if (matchInPlay(room)) return refuse("wrong-phase");
  const seats = room.seats.flatMap((occupant, seat) =>
    !occupant || (room.match ? !isPresent(occupant) : occupant.left) ? [seat] : [],
  );
  return accept(seats.length > 0 ? { type: "filled", seats, level } : null);
}

function moveTo(room: Room, me: SeatedPerson, seat: Seat): Decision {
  if (room.match) return refuse("wrong-phase");
  if (seat >= room.seats.length) return refuse("invalid-request");
  const order = [...room.seats.keys()].with(seat, me.seat).with(me.seat, seat);
  return accept(seat === me.seat ? null : { type: "rearranged", order });
}

/**
 * After a match, shuffling returns the room to its lobby, unless the lobby would then start by
 * itself.
 */
function shuffleSeats(room: Room, me: SeatedPerson, entropy: Entropy): Decision {
  if (!isHost(room, me)) return refuse("not-the-host");
  if (matchInPlay(room) || (room.match && room.rules.autoStart)) return refuse("wrong-phase");
  const order = shuffled([...room.seats.keys()], seededRandom(entropy.seed()));
  return accept({ type: "rearranged", order });
}
