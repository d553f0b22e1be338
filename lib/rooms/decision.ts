import type { RefusalReason, Result } from "../games/result";
import type { Draft } from "./events";
import type { Match } from "./match";

export type RoomRefusalReason =
  | RefusalReason
  | "not-a-player"
  | "not-the-host"
  | "room-full"
  | "room-locked"
  | "removed"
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
export type Decision = Result<Draft | null, RoomRefusalReason> & { readonly played?: Match };
