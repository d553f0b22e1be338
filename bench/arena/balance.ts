import { parseArgs } from "node:util";
import * as z from "zod";
import { resultOf, type Duel, type Pair } from "@/lib/games/arena/duel";
import { act, openRound } from "@/lib/games/arena/fight";
import { DUCKIES, type Duckie } from "@/lib/games/arena/names";
import { simulateRound, type Skill } from "@/lib/games/arena/opponent";
import { arenaRules, type ArenaRules } from "@/lib/games/arena/rules";
import type { DealtQuestion } from "../../lib/games/questions/kinds";
import { numberedSeed, seededRandom, type Random } from "@/lib/games/random";

/** A simulated player: the share of answers that are right, and the seconds taken, by duel in turn. */
type Profile = { readonly right: number; readonly paces: readonly number[] };
type Fighter = Profile & { readonly duckie: Duckie };

/** Several paces are tried, because one point of speed can decide whether the fourth blow wins. */
export const PACES = [4, 5, 6, 7, 8, 9, 10, 11];

const BLANK = { en: "", es: "" };
const QUESTION: DealtQuestion = {
  id: "question",
  kind: "choice",
  keys: [],
  category: "",
  text: BLANK,
  options: ["a", "b", "c", "d"].map((id) => ({ id, text: BLANK })),
  right: 0,
};

/** The share of that many seeded duels, fought by the game's own rules, that the first one wins. */
export function winRate(
  players: Pair<Fighter>,
  duels: number,
  rules = arenaRules.parse({}),
): number {
  let wins = 0;
  for (let number = 0; number < duels; number++) {
    if (winnerOf(players, rules, number) === 0) wins++;
  }
  return wins / duels;
}

function winnerOf(players: Pair<Fighter>, rules: ArenaRules, number: number): number {
  const seed = numberedSeed(number);
  const random = seededRandom(seed, JSON.stringify(players));
  let duel: Duel = {
    rules,
    seed,
    lane: "MID",
    fighters: [
      { seat: 0, duckie: players[0].duckie },
      { seat: 1, duckie: players[1].duckie },
    ],
    fought: [],
    stage: { name: "dealing", since: 0 },
    gaveUp: null,
  };
  const skills = players.map(({ right, paces }) => ({
    right,
    seconds: paces[number % paces.length] ?? 0,
  }));
  for (;;) {
    const result = resultOf(duel);
    if (result) return result.winner;
    const open = openRound(duel, QUESTION, 0);
    duel = skills.reduce((last, skill, seat) => takeTurn(last, seat, skill, random), open);
  }
}

/** Sparky's turn can be two actions. */
function takeTurn(duel: Duel, seat: number, skill: Skill, random: Random): Duel {
  const move = simulateRound(duel, seat, skill, random);
  const next = move && act(duel, { seat, ...move });
  if (!next?.ok) throw new Error("A simulated player found no legal action");
  return move?.action.type === "answer" ? next.value : takeTurn(next.value, seat, skill, random);
}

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
