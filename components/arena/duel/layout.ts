import type { Topic } from "@/lib/games/arena/names";
import type { AskedQuestion } from "@/lib/games/asked";

/** The most letters of code that half a phone's width holds on one line. */
const HALF_ROW = 16;

/** The most letters of prose that half a phone's width holds. */
const HALF_BOX = 32;

/** A pack may have two options or three, and of any length. */
function packLayout(count: number, longest: number): [grid: string, stacked: boolean] {
  if (count % 2 === 0 && longest <= HALF_BOX) {
    const text = longest > 11 ? "text-sm md:text-xl" : "text-lg md:text-2xl";
    return [`min-h-37 grid-cols-2 gap-2 md:min-h-48 md:gap-3 ${text}`, false];
  }
  const text = longest > HALF_BOX ? "text-sm md:text-lg" : "text-base md:text-xl";
  return [`min-h-37 grid-cols-1 gap-1.5 *:py-1.5 *:pr-10! md:min-h-48 md:*:pr-16! ${text}`, true];
}

/** The height depends only on the lane. Code that would break in two columns goes in one. */
export function layoutFor(
  topic: Topic | null,
  options: AskedQuestion["options"] = [],
): [grid: string, stacked: boolean] {
  const longest = Math.max(...options.map(({ text }) => text.length));
  if (!topic) return packLayout(options.length, longest);
  const grid = "grid-cols-2 grid-rows-2 gap-2 md:gap-3";
  if (topic === "general") return [`${grid} h-44 text-sm md:h-52 md:text-xl`, false];
  const text =
    longest > 14
      ? "text-[0.8125rem] md:text-lg"
      : longest > 11
        ? "text-sm md:text-xl"
        : "text-lg md:text-2xl";
  if (topic === "sql") return [`${grid} h-27 md:h-40 ${text}`, false];
  if (longest <= HALF_ROW) return [`${grid} h-37 md:h-48 ${text}`, false];
  return ["h-37 grid-cols-1 grid-rows-4 gap-1 text-sm md:h-48 md:gap-1.5 md:text-xl", true];
}
