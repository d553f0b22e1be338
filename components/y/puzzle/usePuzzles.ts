import type { Day } from "@/lib/games/day";
import { readDays } from "@/store/days";
import { deviceStore, fieldsOf } from "@/store/deviceStore";

type Puzzles = {
  readonly solved: readonly Day[];
  /** The latest attempts, by day. They are validated by the puzzle's page, since that needs the puzzle. */
  readonly attempts: Readonly<Record<Day, unknown>>;
};

function readPuzzles(stored: unknown): Puzzles {
  const { solved, attempts } = fieldsOf(stored);
  return { solved: readDays(solved), attempts: fieldsOf(attempts) };
}

/** Y's daily puzzles on this device. */
export const usePuzzles = deviceStore("sobremesa.daily", readPuzzles);

/** Saves an attempt. One other day's is kept too, for a tab that was left open over midnight. */
export function keepAttempt(day: Day, attempt: object, isSolved: boolean): void {
  usePuzzles.setState(({ solved, attempts }) => {
    const others = Object.entries(attempts).filter(([each]) => each !== day);
    return {
      solved: isSolved ? readDays([...solved, day]) : solved,
      attempts: Object.fromEntries([...others.slice(-1), [day, attempt]]),
    };
  });
}
