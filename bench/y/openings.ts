import { pick, shuffled, type Random } from "@/lib/games/random";
import { cellsOf, emptyBoard, indexOf, withStone, type Cell } from "@/lib/games/y/board";
import { Search } from "@/lib/games/y/engine/search";
import { Tree } from "@/lib/games/y/engine/tree";

/** How far from even the chances may be after a glance, and then after a full search. */
const SIEVES = [
  { steps: 500, tolerance: 0.1 },
  { steps: 30_000, tolerance: 0.05 },
];
/** Small boards have few even openings, or none. */
const TRIES_EACH = 40;

/** Every first stone, in a random order. Most of these decide the game between good players. */
export function anyOpenings(size: number, random: Random): Cell[][] {
  return shuffled(cellsOf(size), random).map((cell) => [cell]);
}

/** Different pairs of random stones, one of each colour, after which the search finds the game even. */
export function evenOpenings(size: number, count: number, random: Random): Cell[][] {
  const search = new Search(size, new Tree());
  const openings = new Map<string, Cell[]>();
  for (let tries = 0; openings.size < count && tries < count * TRIES_EACH; tries++) {
    const [blue, red] = [pick(cellsOf(size), random), pick(cellsOf(size), random)];
    const played = [blue, red].map(indexOf);
    if (played[0] === played[1]) continue;
    search.begin(
      { ...withStone(withStone(emptyBoard(size), blue, 0), red, 1), turn: 0 },
      played,
      random,
    );
    const isEven = SIEVES.every(({ steps, tolerance }) => {
      for (let step = 0; step < steps; step++) search.step();
      return Math.abs((search.opinions()[0]?.chance ?? 0) - 0.5) <= tolerance;
    });
    if (isEven) openings.set(played.join(), [blue, red]);
  }
  return openings.size > 0 ? [...openings.values()] : anyOpenings(size, random);
}
