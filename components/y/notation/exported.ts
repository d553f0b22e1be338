import { startPlay } from "@/lib/games/y";
import { move } from "@/lib/games/y/play";
import { yRules, type YView } from "@/lib/games/y/schemas";
import { UNKNOWN_NAME } from "@/lib/games/y/ygn/record";
import { writeYgn } from "@/lib/games/y/ygn/write";
import type { RoomView } from "@/lib/rooms/view";

/** The day of an instant where this device is, as YGN writes it. */
export function dayOf(instant: number): string {
  const date = new Date(instant);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

export function ygnOf(view: RoomView, { first, moves }: YView): string {
  const play = moves.reduce(
    (before, action) => {
      const after = move(before, action);
      if (!after.ok) throw new RangeError(`A move in the view is refused: ${after.reason}`);
      return after.value;
    },
    startPlay(yRules.parse(view.rules), first),
  );
  const [blue, red] = view.players;
  return writeYgn({
    names: [blue?.name ?? UNKNOWN_NAME, red?.name ?? UNKNOWN_NAME],
    date: dayOf(view.serverNow),
    play: { ...play, outcome: view.outcome },
  });
}
