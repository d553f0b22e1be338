/** Round ratings to rule the chart at, and each rating's place in it, from 0 to 100 as in SVG. */
export type Plot = { rules: number[]; points: { x: number; y: number }[] };

const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_BANDS = 4;

/** Matches are evenly spaced, since by date an evening's ten would be one upright line. */
export function plot(ratings: readonly number[]): Plot {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => most - least < each * (MOST_BANDS - 1)) ?? 1000;
  const top = (Math.floor(most / step) + 1) * step;
  const bottom = (Math.ceil(least / step) - 1) * step;
  return {
    rules: Array.from({ length: (top - bottom) / step + 1 }, (_, index) => top - index * step),
    points: ratings.map((rating, index) => ({
      x: ratings.length > 1 ? (100 * index) / (ratings.length - 1) : 50,
      y: (100 * (top - rating)) / (top - bottom),
    })),
  };
}
