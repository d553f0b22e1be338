import { FREE, OFF_BOARD } from "./geometry";

/**
 * A pattern encodes the six neighbours of a free cell, two bits each, as the player to move sees
 * them: `FREE`, `MINE`, `THEIRS` or `OFF_BOARD`.
 */
export const MINE = 1;
export const THEIRS = 2;

type Ring = readonly number[];

const PATTERNS = 4 ** 6;
const PLACES = [0, 1, 2, 3, 4, 5];
/** One step clockwise and one anticlockwise, modulo 6. */
const STEPS = [1, 5];

type PatternTables = {
  /** By pattern: 1 if the move can be pruned, because its cell is dead or one reply would make it dead. */
  readonly inferior: Uint8Array;
  /** By pattern: a number that it shares with its rotations and reflections. */
  readonly shape: Uint16Array;
};

let tables: PatternTables | undefined;

export function patternTables(): PatternTables {
  return (tables ??= buildTables());
}

function buildTables(): PatternTables {
  const rings = Array.from({ length: PATTERNS }, (_, code) =>
    PLACES.map((at) => (code >> (2 * at)) & 3),
  );
  const dead = rings.map((ring) => isUseless(ring, MINE) || isUseless(ring, THEIRS));
  const inferior = Uint8Array.from(rings, (ring, code) =>
    Number(
      dead[code] || ring.some((each, at) => each === FREE && dead[code | (THEIRS << (2 * at))]),
    ),
  );

  const shape = new Uint16Array(PATTERNS);
  const seen = new Set<number>();
  let shapes = 0;
  rings.forEach((ring, code) => {
    if (seen.has(code)) return;
    for (const image of imagesOf(ring)) {
      seen.add(image);
      shape[image] = shapes;
    }
    shapes++;
  });
  return { inferior, shape };
}

function imagesOf(ring: Ring): number[] {
  return PLACES.flatMap((start) =>
    STEPS.map((step) =>
      PLACES.reduce((code, at) => code | (ring[(start + step * at) % 6]! << (2 * at)), 0),
    ),
  );
}

/**
 * Whether a stone here could never join anything for that player: every neighbour that they have or
 * may get already reaches the others, and the side, through their stones on the ring. As one player
 * always wins, a cell that is useless to either is dead.
 */
function isUseless(ring: Ring, player: number): boolean {
  const usable = PLACES.filter((at) => ring[at] === FREE || ring[at] === player);
  const offBoard = ring.filter((each) => each === OFF_BOARD).length;
  // A corner is on two sides, which the ring does not tell apart.
  if (offBoard > 2) return usable.length === 0;
  return usable.every((from) => {
    const reached = STEPS.flatMap((step) => walk(ring, from, step, player));
    const reachesSide = offBoard === 0 || reached.some((at) => ring[at] === OFF_BOARD);
    return reachesSide && usable.every((to) => to === from || reached.includes(to));
  });
}

/** Walks round the ring over the player's stones. Returns the places passed, and the one that stopped it. */
function walk(ring: Ring, from: number, step: number, player: number): number[] {
  const met = [];
  for (let at = (from + step) % 6; at !== from; at = (at + step) % 6) {
    met.push(at);
    if (ring[at] !== player) break;
  }
  return met;
}
