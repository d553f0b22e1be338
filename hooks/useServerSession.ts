import { useCallback, useMemo, useState } from "react";
import type { FailureReason, Reply } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { withRetries } from "@/lib/client/retry";
import type { RoomSession } from "@/lib/client/session";
import type { Instant } from "@/lib/games/game";
import type { Command } from "@/lib/rooms/commands";
import type { RoomView } from "@/lib/rooms/view";
import { showFailure } from "@/store/failure";

/** How a session reaches its room: by its code and a poller, or as a game for one. */
export type Transport = {
  /** The step of the latest view, which a move is meant for. */
  step(): string | undefined;
  /** Sends the command once, and shows the view that results. A retry has the same `id`. */
  post(command: Command, id: string): Promise<Reply<unknown>>;
  /** Whether the player need not be told of this failure. */
  isSilent(reason: FailureReason, command: Command): boolean;
  now(): Instant;
};

/** The session of a room on the server, with its pending command, retries and failures. Null with no view. */
export function useServerSession(view: RoomView | null, transport: Transport): RoomSession | null {
  const [pending, setPending] = useState<Command | null>(null);

  const send = useCallback(
    async (command: Command): Promise<boolean> => {
      const id = entropy.id();
      const stamped = command.type === "act" ? { step: transport.step(), ...command } : command;
      // Screens disable their controls while a command is pending, which a reaction must not cause.
      if (command.type !== "react") setPending(command);
      const reply = await withRetries(() => transport.post(stamped, id));
      if (!reply.ok && !transport.isSilent(reply.reason, command)) {
        showFailure(reply.reason, reply.message);
      }
      setPending((latest) => (latest === command ? null : latest));
      return reply.ok;
    },
    [transport],
  );

  return useMemo(
    () => view && { device: null, view, pending, send, now: transport.now },
    [view, pending, send, transport],
  );
}
