import { chartOf, explainHits, shipsAfloatOn } from "@/lib/games/fleet/computer/chart";
import { huntingValue } from "@/lib/games/fleet/computer/hunt";
import { chooseSalvo } from "@/lib/games/fleet/computer/salvo";
import { cellIndex, randomFleet, type Cell, type Placement } from "@/lib/games/fleet/placement";
import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import {
  fireSalvo,
  provenWater,
  shipsAfloat,
  shotsDue,
  unshotCells,
} from "@/lib/games/fleet/shots";
import type { Level } from "@/lib/games/game";
import { numberedSeed, seededRandom, shuffled, type Random } from "@/lib/games/random";
import { shooterAt, sinking, type Placer } from "./trial";

type SalvoShooter = (
  shots: readonly Shot[],
  size: number,
  rules: FleetRules,
  random: Random,
) => Cell[];

export function salvoShooterAt(level: Level): SalvoShooter {
  return (shots, size, rules, random) => chooseSalvo(shots, size, rules, level, random);
}

/** A baseline that takes the hottest cells of `max`'s map, without updating it between shots. */
export const oneMapShooter: SalvoShooter = (shots, size, rules, random) => {
  const chart = chartOf(shots, provenWater(shots, rules));
  const ships = shipsAfloatOn(chart, rules);
  const { damage, unhit } = explainHits(ships, chart.hits, rules);
  const heat = huntingValue(ships, unhit).map((worth, cell) => worth + (damage[cell] ?? 0));
  const heatOf = (cell: Cell): number => heat[cellIndex(cell)] ?? 0;
  return shuffled(unshotCells(shots), random)
    .sort((a, b) => heatOf(b) - heatOf(a))
    .slice(0, size);
};

/** The shots with which a gunner who loses no ship sinks the fleet of the nth game. */
export function bombard(
  salvoShooter: SalvoShooter,
  spacing: FleetRules,
  game: number,
  placer: Placer = randomFleet,
): Shot[] {
  const rules = { ...spacing, salvo: true };
  const fleet = placer(rules, seededRandom(numberedSeed(game), "fleet"));
  const random = seededRandom(numberedSeed(game), "shots");
  const shots: Shot[] = [];
  while (shipsAfloat(shots).length > 0) {
    shots.push(
      ...fireSalvo(fleet, shots, salvoShooter(shots, shotsDue(shots, [], rules), rules, random)),
    );
  }
  return shots;
}

/** A level's shots in the nth game, singly or in salvos as the rules have it. */
export function shotsOfGame(level: Level, rules: FleetRules, game: number, placer: Placer): Shot[] {
  return rules.salvo
    ? bombard(salvoShooterAt(level), rules, game, placer)
    : sinking(shooterAt(level), placer, rules, game);
}

type Side = { salvoShooter: SalvoShooter; target: Placement[]; shots: Shot[] };

/** Whether the first gunner wins the nth game, which it opens if n is even. Both fleets are random. */
export function winsDuel(
  first: SalvoShooter,
  second: SalvoShooter,
  spacing: FleetRules,
  game: number,
): boolean {
  const rules = { ...spacing, salvo: true };
  const random = seededRandom(numberedSeed(game), "duel");
  const sideOf = (salvoShooter: SalvoShooter): Side => ({
    salvoShooter,
    target: randomFleet(rules, random),
    shots: [],
  });
  const [ours, theirs] = [sideOf(first), sideOf(second)];
  for (let turn = game; ; turn++) {
    const [{ salvoShooter, target, shots }, rival] =
      turn % 2 === 0 ? [ours, theirs] : [theirs, ours];
    const cells = salvoShooter(shots, shotsDue(shots, rival.shots, rules), rules, random);
    shots.push(...fireSalvo(target, shots, cells));
    if (shipsAfloat(shots).length === 0) return rival === theirs;
  }
}
