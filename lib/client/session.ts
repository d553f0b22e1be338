import type { MatchSummary } from "../api/records";
import type { Instant } from "../games/game";
import type { Command } from "../rooms/commands";
import type { RoomView } from "../rooms/view";
import type { Imported } from "./localRoom";

/** Advice for the player to move. It lapses with the next move. */
type Hint = {
  readonly thinking: boolean;
  readonly action: { type: string } | null;
  ask(): void;
};

/** What only a room on this device can do. */
export type Device = {
  /** People take turns at this screen, so the view is always of the seat to act. */
  readonly shared: boolean;
  /** Whether starting another game would lose this one. */
  readonly inProgress: boolean;
  /** The id of the game's replay, once the game has ended and been uploaded. */
  readonly replayId: string | null;
  /** Takes back a person's last move and all that followed. Null where there is none. */
  readonly undo: (() => void) | null;
  /** Null unless it is the player's turn against the computer. */
  readonly hint: Hint | null;
  /** Restarts the computer's search. Null unless its worker has failed. */
  readonly retry: (() => void) | null;
  /** Replaces the game with a new one, with the level and rules in the settings. */
  restart(): void;
  load(imported: Imported): void;
};

/** A room as the screens see it, whether it lives on the server or on this device. */
export type RoomSession = {
  /** Null unless the room is on this device. */
  readonly device: Device | null;
  /** Set where the view is one step of a finished match, and nothing can be sent. */
  readonly replay?: { readonly match: MatchSummary; readonly end: RoomView };
  readonly view: RoomView;
  /** The command that awaits its answer, so that a tap can show before the room confirms it. */
  readonly pending: Command | null;
  /** Sends a command, shows the player any refusal, and resolves to whether the room accepted it. */
  send(command: Command): Promise<boolean>;
  /** The room's time, whatever this device's clock says. */
  now(): Instant;
};

/** What each game's screen gets, from the first move to the result. */
export type GameScreenProps = { readonly session: RoomSession };
