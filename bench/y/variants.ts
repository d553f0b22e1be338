import { parseArgs } from "node:util";
import { LEVELS } from "@/lib/games/game";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { VARIANTS } from "@/lib/games/y/variants";
import { variantDuel } from "./variant-duel";

const { values } = parseArgs({ options: { ladder: { type: "boolean" } } });
// `max` gets a few hundredths of its second, so that this takes minutes and not hours.
const { games, budget } = values.ladder
  ? { games: 50, budget: 4000 }
  : { games: 200, budget: 1000 };

for (const variant of VARIANTS.filter((each) => each !== "classic")) {
  for (const level of values.ladder ? LEVELS.slice(1) : LEVELS) {
    const rival = values.ladder ? STRENGTHS[STRENGTHS.indexOf(level) - 1]! : "random";
    const duel = { variant, levels: [level, rival] as const, size: 7, games, budget };
    const { wins, draws } = variantDuel(duel);
    console.log(`${variant}, ${level} against ${rival}: won ${wins} and drew ${draws} of ${games}`);
  }
}
