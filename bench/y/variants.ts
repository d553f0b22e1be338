import { parseArgs } from "node:util";
import type { Strength } from "@/lib/games/y/engine/levels";
import { TWISTS, VARIANTS } from "@/lib/games/y/variants";
import { variantDuel } from "./variant-duel";

type Pair = readonly [Strength, Strength];

const AGAINST_RANDOM: Pair[] = [
  ["easy", "random"],
  ["medium", "random"],
  ["hard", "random"],
  ["max", "random"],
];
const LADDER: Pair[] = [
  ["medium", "easy"],
  ["hard", "medium"],
  ["max", "hard"],
];

const { ladder } = parseArgs({ options: { ladder: { type: "boolean" } } }).values;

/** A small part of what `max` gets in its second, so that this takes minutes and not hours. */
const budget = ladder ? 4000 : 1000;

for (const variant of VARIANTS.filter((each) => each !== "classic")) {
  // Luck hides a difference in skill, so it takes more games to show one.
  const games = ladder && !TWISTS[variant].faces ? 50 : 200;
  for (const levels of ladder ? LADDER : AGAINST_RANDOM) {
    const { wins, draws } = variantDuel({ variant, levels, size: 7, games, budget });
    console.log(
      `${variant}, ${levels.join(" against ")}: won ${wins} and drew ${draws} of ${games}`,
    );
  }
}
