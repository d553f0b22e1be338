import { writeSubject } from "@/lib/games/y/review/subject";
import type { GameRecord } from "@/lib/games/y/ygn/record";

export function analysisAddress(record: GameRecord): string {
  return `/analysis/y?${new URLSearchParams({ game: writeSubject(record) })}`;
}
