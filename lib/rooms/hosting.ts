import type { Instant, Level, Seat } from "../games/game";
import { seededRandom, shuffled } from "../games/random";
import { accept, refuse } from "../games/result";
import type { Decision } from "./decision";
import { assign, readmit, remove } from "./door";
import type { Player } from "./events";
import { playHostAction } from "./match";
import { matchOpening, type Entropy } from "./opening";
import {
  isFinished,
  isPresent,
  leastPlayers,
  matchInPlay,
  nextPlayers,
  ownerOf,
  type Room,
} from "./room";

/** What only the host can ask, or in a room that has one, only the presenter. */
export type HostCommand =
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

/** `own` is the host's seat, or null for a presenter. */
export function decideForHost(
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

/** A presenter also starts a room's later matches, which elsewhere the players ask for. */
function start(room: Room, entropy: Entropy): Decision {
  const { match, terms } = room;
  // A match at each player's own pace has started by itself.
  if (terms.openUntil !== null) return matchInPlay(room) ? accept(null) : refuse("wrong-phase");
  if (terms.hasPresenter ? matchInPlay(room) : match) return refuse("wrong-phase");
  if (nextPlayers(room).length < leastPlayers(room)) return refuse("not-enough-players");
  return accept(matchOpening(room, entropy));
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

/**
 * After a match, shuffling returns the room to its lobby, unless the lobby would then start by
 * itself.
 */
function shuffleSeats(room: Room, entropy: Entropy): Decision {
  if (matchInPlay(room) || (room.match && room.rules.autoStart)) return refuse("wrong-phase");
  const order = shuffled([...room.seats.keys()], seededRandom(entropy.seed()));
  return accept({ type: "rearranged", order });
}

/** The name itself is kept beside the log. This event makes every instance read it again. */
function rename(room: Room, seat: Seat): Decision {
  const player = room.seats[seat]?.player;
  if (!player || player.kind === "computer") return refuse("invalid-request");
  return accept({ type: "signed-in", seat, player });
}
