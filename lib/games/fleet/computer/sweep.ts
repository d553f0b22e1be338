import { heatOver, noHeat, warm, type Heat } from "./heat";
import { DIAGONALS } from "./hunt";
import type { Suspect, Verdict } from "./suspects";

/** How much more a cell of the best net counts, by the size of the smallest ship sought. */
const NET_BONUS = { two: 1.5, longer: 1.2 };

/** For each cell, how much a shot at it helps to find the ships that no shot has hit. */
export function sweep(suspects: readonly Suspect[], unhit: Verdict["unhit"]): Heat {
  const sought = suspects
    .filter((suspect) => suspect.open.length > 0)
    .map((suspect) => ({ ...suspect, odds: (unhit.get(suspect) ?? 0) / suspect.open.length }))
    .filter(({ odds }) => odds > 0);

  const chance = noHeat();
  for (const { open, odds } of sought) for (const berth of open) warm(chance, berth.cells, odds);
  const smallest = sought.at(-1);
  if (!smallest) return chance;

  // Later shots will cross a berth in hot water anyway, so ruling out a cold one is worth more.
  const worth = noHeat();
  for (const { open, odds, size } of sought) {
    for (const { cells } of open) {
      warm(worth, cells, odds / Math.sqrt(heatOver(chance, cells) / size));
    }
  }

  const scale = sum(chance) / sum(worth);
  const bonus = smallest.size === 2 ? NET_BONUS.two : NET_BONUS.longer;
  const net = bestNets(smallest);
  return worth.map((value, cell) => value * scale * (net.has(cell) ? bonus : 1));
}

/**
 * A ship of n cells cannot avoid a net made of every nth diagonal. There are 2n such nets, and the
 * best are those with the fewest cells left where the ship can be.
 */
function bestNets({ size, open }: Suspect): Set<number> {
  const reach = noHeat();
  for (const berth of open) warm(reach, berth.cells, 1);
  const nets = DIAGONALS.flatMap((diagonal) => {
    const byOffset = Array.from({ length: size }, (): number[] => []);
    reach.forEach((berths, cell) => {
      if (berths > 0) byOffset[diagonal(cell) % size]?.push(cell);
    });
    return byOffset;
  });
  const fewest = Math.min(...nets.map((net) => net.length));
  return new Set(nets.filter((net) => net.length === fewest).flat());
}

function sum(heat: Heat): number {
  return heat.reduce((total, value) => total + value, 0);
}
