import { dayNumber, type Day } from "../../day";
import { GRADES, readPuzzle, type Puzzle } from "./puzzle";
import lines from "./set.json";

/** Day 0 was a Thursday, and the set begins on a Monday. */
const THURSDAY = 3;

/** The grade runs from 1 on Monday to 7 on Sunday. After its last week the set begins again. */
export function puzzleOf(day: Day): Puzzle & { readonly grade: number } {
  const place = (dayNumber(day) + THURSDAY) % lines.length;
  return { ...readPuzzle(lines.at(place) ?? ""), grade: (place % GRADES) + 1 };
}
