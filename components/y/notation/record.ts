import { historyOf, lastStageOf } from "@/lib/games/y/play";
import { yRules, type YView } from "@/lib/games/y/schemas";
import { UNKNOWN_NAME, ygnDate, type GameRecord } from "@/lib/games/y/ygn/record";
import type { RoomView } from "@/lib/rooms/view";

export function recordOf(view: RoomView, state: YView): GameRecord {
  const play = lastStageOf(historyOf(yRules.parse(view.rules), state));
  const [blue, red] = view.players;
  // Only an imported game has a date of its own.
  const { date } = view.rules;
  return {
    names: [blue?.name ?? UNKNOWN_NAME, red?.name ?? UNKNOWN_NAME],
    date: typeof date === "string" ? date : ygnDate(new Date(view.serverNow)),
    play: { ...play, outcome: view.outcome },
  };
}
