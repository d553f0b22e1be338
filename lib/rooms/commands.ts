import type { Instant, Level, Seat } from "../games/game";
import { seededRandom, shuffled } from "../games/random";
import { accept, refuse } from "../games/result";
import { challengerOf } from "./challenge";
import type { Decision } from "./decision";
import { assign, join, readmit, remove } from "./door";
import { type DeclineReason, type Draft, type Person, type Player, type PlayerId } from "./events";
import { STAND_IN } from "./fold";
import { canAbort, forfeitSeat, isStepOfMatch, playHostAction, playMove, stepOf } from "./match";
import { matchOpening, type Entropy } from "./opening";
import type { Reaction } from "./reactions";
import {
  claimFor,
  findPerson,
  findPresenter,
  hostOf,
  isFinished,
  isPresent,
  matchInPlay,
  nextPlayers,
  ownerOf,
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

/** What only the host can ask, or in a room that has one, only the presenter. */
type HostCommand =
  | { type: "start" }
  /** Gives a seat to a computer, or with null frees it. */
  | { type: "seat"; seat: Seat; computer: Level | null }
  /** Gives computers the seats that are free, or whose people have gone. */
  | { type: "fill"; computer: Level }
  | { type: "shuffle" }
  /** Something that the game lets its host do, such as pause, or accept a spelling. */
  | { type: "host"; action: { type: string }; step?: string }
  | { type: "lock"; locked: boolean }
  | { type: "remove"; seat: Seat }
  | { type: "readmit"; number: number }
  /** This and the next two are only for a presenter. */
  | { type: "rename"; seat: Seat; name: string }
  | { type: "assign"; seat: Seat; to: Seat | "presenter" }
  | { type: "unpair" };

const ENDING_ACTIONS = ["resign", "claim", "abort"];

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
  if (isTooLate(room, me?.seat ?? null, command)) return refuse("too-late");
  switch (command.type) {
    case "rematch":
      return me ? askRematch(room, me) : refuse("not-a-player");
    case "leave":
      return me ? leave(room, me) : refuse("not-a-player");
    case "move":
      return me ? moveTo(room, me, command.seat) : refuse("not-a-player");
    case "react":
      return me
        ? accept({ type: "reacted", seat: me.seat, reaction: command.reaction })
        : refuse("not-a-player");
    case "act":
      return me ? act(room, me.seat, command.action, at) : refuse("not-a-player");
    default:
      if (me && hostOf(room)?.seat !== me.seat) return refuse("not-the-host");
      return decideForHost(room, me?.seat ?? null, command, at, entropy);
  }
}

/** `own` is the host's seat, or null for a presenter. */
function decideForHost(
  room: Room,
  own: Seat | null,
  command: HostCommand,
  at: Instant,
  entropy: Entropy,
): Decision {
  switch (command.type) {
    case "start":
      return start(room, entropy);
    case "seat":
      return giveSeat(room, own, command.seat, command.computer);
    case "fill":
      return fillSeats(room, command.computer);
    case "shuffle":
      return shuffleSeats(room, entropy);
    case "host":
      return actAsHost(room, command.action, at);
    case "lock":
      return accept(
        command.locked === room.isLocked ? null : { type: "locked", isLocked: command.locked },
      );
    case "remove":
      return remove(room, own, command.seat);
    case "readmit":
      return readmit(room, command.number);
    case "rename":
      return own === null ? rename(room, command.seat) : refuse("not-the-host");
    case "assign":
      return own === null ? assign(room, command.seat, command.to) : refuse("not-the-host");
    case "unpair":
      return accept(room.presenters.length > 1 ? { type: "unpaired" } : null);
  }
}

/** The name itself is kept beside the log. This event makes every instance read it again. */
function rename(room: Room, seat: Seat): Decision {
  const player = room.seats[seat]?.player;
  if (!player || player.kind === "computer") return refuse("invalid-request");
  return accept({ type: "signed-in", seat, player });
}

/** A move is meant for one turn. Giving up or ending a match holds for any turn of that same match. */
function isTooLate(room: Room, seat: Seat | null, command: Command): boolean {
  if (!("step" in command) || command.step === undefined) return false;
  const endsMatch = command.type === "leave" || ENDING_ACTIONS.includes(command.action.type);
  return endsMatch && room.match
    ? !isStepOfMatch(room.match, command.step)
    : command.step !== currentStep(room, seat);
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

/** A presenter also starts a room's later matches, which elsewhere the players ask for. */
function start(room: Room, entropy: Entropy): Decision {
  const { match, terms } = room;
  // A match at each player's own pace has started by itself.
  if (terms.openUntil !== null) return matchInPlay(room) ? accept(null) : refuse("wrong-phase");
  if (terms.hasPresenter ? matchInPlay(room) : match) return refuse("wrong-phase");
  if (nextPlayers(room).length < leastPlayers(room)) return refuse("not-enough-players");
  return accept(matchOpening(room, entropy));
}

export function leastPlayers({ game, terms }: Room): number {
  return terms.hasPresenter ? 1 : game.seats.min;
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

function handOver(room: Room, seat: Seat): Draft | null {
  const match = matchInPlay(room);
  const mayGo = match && room.game.handsOver?.(match.state);
  return mayGo ? { type: "handed-over", seat, level: STAND_IN } : null;
}

function act(room: Room, seat: Seat, action: { type: string }, at: Instant): Decision {
  const { match } = room;
  if (!match) return refuse("wrong-phase");
  if (isFinished(room)) return refuse("game-finished");
  if (seat >= match.players.length) return refuse("not-your-turn");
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

function actAsHost(room: Room, sent: { type: string }, at: Instant): Decision {
  const { match } = room;
  // In a rated match, the host is a player like the others.
  if (!match || match.rated) return refuse("wrong-phase");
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

function giveSeat(room: Room, own: Seat | null, seat: Seat, level: Level | null): Decision {
  const occupant = room.seats[seat];
  if (matchInPlay(room)) return refuse("wrong-phase");
  if (occupant === undefined || seat === own) return refuse("invalid-request");
  // Whoever stands in for the owner must not turn them out of their own lobby.
  if (!room.match && seat === ownerOf(room)?.seat) return refuse("not-the-host");
  if (room.match && occupant && occupant.player.kind !== "computer" && isPresent(occupant)) {
    return refuse("player-present");
  }
  const player: Player | null = level && { kind: "computer", level };
  return accept(occupant || player ? { type: "seated", seat, player } : null);
}

/** In the lobby, a player who is away keeps their seat, since they are probably sending the link. */
function fillSeats(room: Room, level: Level): Decision {
  if (matchInPlay(room)) return refuse("wrong-phase");
  const seats = room.seats.flatMap((occupant, seat) =>
    !occupant || (room.match ? !isPresent(occupant) : occupant.left) ? [seat] : [],
  );
  return accept(seats.length > 0 ? { type: "filled", seats, level } : null);
}

function moveTo(room: Room, me: SeatedPerson, seat: Seat): Decision {
  if (room.match || room.terms.hasPresenter) return refuse("wrong-phase");
  if (seat >= room.seats.length) return refuse("invalid-request");
  const order = [...room.seats.keys()].with(seat, me.seat).with(me.seat, seat);
  return accept(seat === me.seat ? null : { type: "rearranged", order });
}

/**
 * After a match, shuffling returns the room to its lobby, unless the lobby would then start by
 * itself.
 */
function shuffleSeats(room: Room, entropy: Entropy): Decision {
  if (matchInPlay(room) || (room.match && room.rules.autoStart)) return refuse("wrong-phase");
  const order = shuffled([...room.seats.keys()], seededRandom(entropy.seed()));
  return accept({ type: "rearranged", order });
}
