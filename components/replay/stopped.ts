import type { RoomView } from "@/lib/rooms/view";

/** A frame with no countdown, and each clock standing at the time that it then had. */
export function stopped(frame: RoomView): RoomView {
  const clocks = frame.clocks.map(
    (clock) =>
      clock && {
        leftMs: clock.deadline === null ? clock.leftMs : clock.deadline - frame.serverNow,
        deadline: null,
      },
  );
  return { ...frame, deadline: null, clocks };
}
