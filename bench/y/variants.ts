import { parseArgs } from "node:util";
import { LEVELS } from "@/lib/games/game";
import { STRENGTHS } from "@/lib/games/y/engine/levels";
import { VARIANTS } from "@/lib/games/y/variants";
import { variantDuel } from "./variant-duel";

/** A few hundredths of what `max` gets in its second, so that this takes minutes and not hours. */
const MAX_STEPS = 3000;

const { values } = parseArgs({ options: { ladder: { type: "boolean" } } });
const games = values.ladder ? 100 : 200;

for (const variant of VARIANTS.filter((each) => each !== "classic")) {
  for (const level of values.ladder ? LEVELS.slice(1) : LEVELS) {
    const rival = values.ladder ? STRENGTHS[STRENGTHS.indexOf(level) - 1]! : "random";
    const duel = { variant, levels: [level, rival] as const, size: 7, games, budget: MAX_STEPS };
    const { wins, draws } = variantDuel(duel);
    console.log(`${variant}, ${level} against ${rival}: won ${wins} and drew ${draws} of ${games}`);
  }
}
