import { useState, type ReactNode } from "react";
import type { RoomView } from "@/lib/rooms/view";
import { optional } from "../optional";
import { rivalsOf } from "../seated";
import type { GameScreenProps } from "@/lib/client/session";

const Picker = optional(async () => (await import("./parts")).Picker);
const Bubbles = optional(async () => (await import("./parts")).Bubbles);
export const MuteReactions = optional<object>(async () => (await import("./parts")).Mute);

function hasOtherPeople(view: RoomView): boolean {
  return rivalsOf(view).some(({ player }) => player.kind !== "computer");
}

/** The button that sends a reaction. Only a seated player with another person in the room has it. */
export function SayReaction({
  session,
  inBar = false,
}: GameScreenProps & { inBar?: boolean }): ReactNode {
  const { view, device } = session;
  if (device || view.seat === null || !hasOtherPeople(view)) return null;
  return (
    <div className={`grid ${inBar ? "size-10" : "min-h-11"}`}>
      <Picker session={session} inBar={inBar} />
    </div>
  );
}

/** Shows the reactions sent since this screen opened. They float over it, and let taps through. */
export function Reactions({ view }: { view: RoomView }): ReactNode {
  const [opened] = useState(view.serverNow);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed top-0.5 right-31 left-10 z-40 flex flex-col items-center gap-1 sm:inset-x-36"
    >
      {hasOtherPeople(view) && <Bubbles view={view} opened={opened} />}
    </div>
  );
}
