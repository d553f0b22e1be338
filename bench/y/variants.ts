import * as z from "zod";
import { LEVELS } from "@/lib/games/game";
import { VARIANT_RULES, VARIANTS } from "@/lib/games/y/variants";
import { duel, LADDER } from "./duel";
import { boardSize, count, readCommandLine } from "./options";

const USAGE = `Usage: npm run bench:y:variants -- [OPTIONS]

  --ladder        each level against the one below, and not against random
  --size 7        the board
  --games COUNT   for each pair (by default 200, and 50 on the ladder where there is no luck)`;

const AGAINST_RANDOM = LEVELS.map((level) => [level, "random"] as const);

const { options } = readCommandLine(USAGE, {
  ladder: z.boolean().default(false),
  size: boardSize.default(7),
  games: count.optional(),
});
const { ladder, size } = options;

/** A small part of what `max` gets in its second, so that this takes minutes and not hours. */
const budget = ladder ? 4000 : 1000;

for (const variant of VARIANTS.filter((each) => each !== "classic")) {
  // Luck hides a difference in skill, so it takes more games to show one.
  const games = options.games ?? (ladder && !VARIANT_RULES[variant].faces ? 50 : 200);
  for (const levels of ladder ? LADDER : AGAINST_RANDOM) {
    const { wins, draws } = duel({ levels, rules: { size, variant }, games, budget });
    console.log(
      `${variant}, ${levels.join(" against ")}: won ${wins} and drew ${draws} of ${games}`,
    );
  }
}
