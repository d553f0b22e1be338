import type { Instant } from "@/lib/games/game";
import type { Command } from "@/lib/rooms/commands";
import type { RoomView } from "@/lib/rooms/view";

/** A room as the screens see it, whether it lives on the server or on this device. */
export type RoomSession = {
  readonly where: "online" | "device";
  readonly view: RoomView;
  /** The command that awaits its answer, so that a tap can show before the room confirms it. */
  readonly pending: Command | null;
  /** Resolves to whether the room accepted. It adds the id and the step, and shows any refusal. */
  send(command: Command): Promise<boolean>;
  /** The room's time, whatever this device's clock says. */
  now(): Instant;
};

/** What each game's screen gets, from the first move to the result. */
export type GameScreenProps = { readonly session: RoomSession };
