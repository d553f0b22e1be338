import { writeGameText } from "@/lib/games/y/review/game-text";
import type { GameRecord } from "@/lib/games/y/ygn/record";

export function analysisAddress(record: GameRecord): string {
  return `/analysis/y?${new URLSearchParams({ game: writeGameText(record) })}`;
}
