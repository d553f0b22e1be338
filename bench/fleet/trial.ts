import { chooseShot } from "@/lib/games/fleet/computer";
import {
  CELLS,
  fits,
  ORIENTATIONS,
  SHIP_IDS,
  type Cell,
  type Placement,
} from "@/lib/games/fleet/placement";
import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import { fireAt, shipsAfloat } from "@/lib/games/fleet/shots";
import type { Level } from "@/lib/games/game";
import { numberedSeed, pick, seededRandom, type Random } from "@/lib/games/random";

export type Shooter = (shots: readonly Shot[], rules: FleetRules, random: Random) => Cell;
export type Placer = (rules: FleetRules, random: Random) => Placement[];

export const SPACINGS = ["apart", "touching"] as const;

export const RULES: Record<(typeof SPACINGS)[number], FleetRules> = {
  apart: { allowAdjacent: false, extraTurnOnHit: true, salvo: false },
  touching: { allowAdjacent: true, extraTurnOnHit: true, salvo: false },
};

export function shooterAt(level: Level): Shooter {
  return (shots, rules, random) => chooseShot(shots, rules, level, random);
}

/** Draws every valid fleet with equal chance, as a review assumes, by restarting at any clash. */
export const uniformFleet: Placer = (rules, random) => {
  let ships: Placement[] = [];
  for (let shipId = SHIP_IDS.at(0); shipId; shipId = SHIP_IDS.at(ships.length)) {
    const ship = { shipId, ...pick(CELLS, random), orientation: pick(ORIENTATIONS, random) };
    if (fits(ship, [], rules)) ships = fits(ship, ships, rules) ? [...ships, ship] : [];
  }
  return ships;
};

/** The shots that sink the fleet of the nth game, which always has the same seed. */
export function sinking(shooter: Shooter, placer: Placer, rules: FleetRules, game: number): Shot[] {
  const fleet = placer(rules, seededRandom(numberedSeed(game), "fleet"));
  const random = seededRandom(numberedSeed(game), "shots");
  const shots: Shot[] = [];
  while (shipsAfloat(shots).length > 0) {
    shots.push(fireAt(fleet, shots, shooter(shots, rules, random)));
  }
  return shots;
}

/** How many shots each of some games takes. */
export function trial(
  shooter: Shooter,
  placer: Placer,
  rules: FleetRules,
  games: number,
): number[] {
  return Array.from({ length: games }, (_, game) => sinking(shooter, placer, rules, game).length);
}

export function average(values: readonly number[]): { mean: number; standardError: number } {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, standardError: Math.sqrt(squares / (values.length - 1) / values.length) };
}

export function shown(shots: readonly number[]): string {
  const { mean, standardError } = average(shots);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
}

export function printRow(...columns: string[]): void {
  console.log(columns.map((column) => column.padEnd(16)).join(""));
}
