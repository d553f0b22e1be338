import { lastStageOf, storyOf } from "@/lib/games/y/history";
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

export function ygnOf(view: RoomView, state: YView): string {
  const play = lastStageOf(storyOf(yRules.parse(view.rules), state));
  const [blue, red] = view.players;
  return writeYgn({
    names: [blue?.name ?? UNKNOWN_NAME, red?.name ?? UNKNOWN_NAME],
    date: dayOf(view.serverNow),
    play: { ...play, outcome: view.outcome },
  });
}
