import { parseArgs } from "node:util";
import * as z from "zod";
import { DUCKIES } from "@/lib/games/arena/names";
import { arenaRules } from "@/lib/games/arena/rules";
import { PACES, winRate, type Profile } from "./sparring";

const { values } = parseArgs({
  options: {
    duels: { type: "string", default: "20000" },
    paces: { type: "string", default: PACES.join() },
    /** Numbers to try in place of the rules' own, as JSON. */
    combat: { type: "string", default: "{}" },
  },
});
const duels = z.coerce.number().int().positive().parse(values.duels);
const paces = z.coerce.number().positive().array().parse(values.paces.split(","));
const rules = arenaRules.parse({ combat: JSON.parse(values.combat) });

function printTable(row: Profile, column: Profile): void {
  const describe = ({ right, paces }: Profile): string =>
    `${100 * right}% right in ${paces.join(", ")} s`;
  console.log(`\nWins in 100 duels for the row (${describe(row)}) against ${describe(column)}`);
  const rates = DUCKIES.map((own) => {
    const against = DUCKIES.map((duckie) => {
      const rate = winRate(
        [
          { ...row, duckie: own },
          { ...column, duckie },
        ],
        duels,
        rules,
      );
      return [duckie, Number((100 * rate).toFixed(1))];
    });
    return [own, Object.fromEntries(against)];
  });
  console.table(Object.fromEntries(rates));
}

for (const right of [0.65, 0.5, 0.8]) printTable({ right, paces }, { right, paces });
printTable({ right: 0.7, paces: [9] }, { right: 0.6, paces: [3] });
