import type { Forfeit, Instant, Seat } from "../game";
import { pick, seededRandom, type Seed } from "../random";
import type { DealtChoice } from "../questions/choice";
import type { Round } from "../questions/round";
import { ABILITY_OF, type Ability, type Duckie, type Lane } from "./names";
import type { ArenaRules } from "./rules";
import type { Blow, DuelView } from "./schemas";

/** BLUE's, then RED's. */
export type Pair<Each> = readonly [Each, Each];
export type Fighter = { readonly seat: Seat; readonly duckie: Duckie };

/** A round that awaits its answers, and the seats that use their ability in it. */
export type Open = { readonly round: Round; readonly armed: readonly Seat[] };
type Fought = {
  readonly round: Round;
  readonly suddenDeath: boolean;
  readonly blows: Pair<Blow>;
};

/** One lane's fight. Health, cooldowns and the winner all follow from the rounds fought. */
export type Duel = {
  readonly rules: ArenaRules;
  readonly seed: Seed;
  readonly lane: Lane;
  readonly fighters: Pair<Fighter>;
  readonly fought: readonly Fought[];
  readonly stage:
    | { readonly name: "dealing" | "reveal"; readonly since: Instant }
    | ({ readonly name: "question" } & Open);
  readonly gaveUp: { readonly seat: Seat; readonly reason: Forfeit } | null;
};

export function fighterIn({ fighters }: Duel, seat: Seat | null): Fighter | undefined {
  return fighters.find((fighter) => fighter.seat === seat);
}

export function abilityOf(duel: Duel, seat: Seat): Ability | null {
  const fighter = fighterIn(duel, seat);
  return fighter ? ABILITY_OF[fighter.duckie] : null;
}

/** The open round. A duel that was given up or cancelled in the middle of one still has it. */
export function openIn({ stage }: Duel): Open | null {
  return stage.name === "question" ? stage : null;
}

export function questionIn({ question }: Round): DealtChoice {
  if (question.kind !== "choice") throw new Error(`The Arena was dealt a ${question.kind}`);
  return question;
}

export function chosenOption({ answers }: Round, seat: Seat): string | null {
  const guess = answers[seat]?.guess;
  return guess && "optionId" in guess ? guess.optionId : null;
}

export function blowBy({ blows }: Fought, seat: Seat): Blow {
  return blows[0].seat === seat ? blows[0] : blows[1];
}

export function healthOf({ fought, rules }: Duel, seat: Seat): number {
  const last = fought.at(-1);
  return last ? blowBy(last, seat).health : rules.combat.health;
}

/** In how many rounds the ability is back, counted from the open round or else the next. */
export function cooldownOf({ fought, rules }: Duel, seat: Seat): number {
  const used = fought.findLastIndex((each) => blowBy(each, seat).ability);
  return used < 0 ? 0 : Math.max(0, used + 1 + rules.combat.cooldown - fought.length);
}

export function abilityIsReady(duel: Duel, seat: Seat): boolean {
  return cooldownOf(duel, seat) === 0 && !isSuddenDeath(duel);
}

/**
 * Whether the open round, or else the next, is sudden death. It is when the two have equal health
 * and either both are at 0 or the rounds are used up.
 */
export function isSuddenDeath(duel: Duel): boolean {
  const [blue, red] = duel.fighters.map(({ seat }) => healthOf(duel, seat));
  return blue === red && (blue === 0 || duel.fought.length >= duel.rules.rounds);
}

export function resultOf(duel: Duel): DuelView["result"] {
  const { fighters, fought, gaveUp, rules } = duel;
  const [blue, red] = fighters;
  if (gaveUp)
    return { winner: (gaveUp.seat === blue.seat ? red : blue).seat, reason: gaveUp.reason };
  const last = fought.at(-1);
  if (!last) return null;
  if (last.suddenDeath) return suddenResult(duel, last);
  const winner = better(last, ({ health }) => health);
  if (winner === null) return null;
  if (last.blows.some(({ health }) => health === 0)) return { winner, reason: "knockout" };
  return fought.length >= rules.rounds ? { winner, reason: "health" } : null;
}

function suddenResult(duel: Duel, last: Fought): DuelView["result"] {
  const winner = better(last, ({ correct, tookMs }) => (correct ? -(tookMs ?? 0) : -Infinity));
  if (winner !== null) return { winner, reason: "sudden-death" };
  const tries = duel.fought.filter(({ suddenDeath }) => suddenDeath).length;
  if (tries < duel.rules.suddenDeathRounds) return null;
  const lucky = pick(duel.fighters, seededRandom(duel.seed, `toss ${duel.lane}`));
  return { winner: lucky.seat, reason: "seed" };
}

/** The seat whose blow has more merit, or null if they are equal. */
function better({ blows: [blue, red] }: Fought, merit: (blow: Blow) => number): Seat | null {
  if (merit(blue) === merit(red)) return null;
  return merit(blue) > merit(red) ? blue.seat : red.seat;
}
