import type { Level, Seat, Simulated, Simulation } from "../game";
import { rightOption, wrongOptions } from "../questions/choice";
import { answerTime } from "../questions/opponent";
import { pick, type Random } from "../random";
import { liveDuelOf, type Arena } from "./arena";
import { picksOpenTo, yetToPick, type Draft, type PickAction } from "./draft";
import { abilityOf, openIn, questionIn, type Duel } from "./duel";
import { mayArm, removedFor, type DuelAction } from "./fight";
import { teamOf } from "./names";
import type { ArenaAction } from "./schemas";

/** How often a player is right with no help, and how long they usually take. */
export type Skill = { readonly right: number; readonly seconds: number };

const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: { right: 0.4, seconds: 11 },
  medium: { right: 0.6, seconds: 9 },
  hard: { right: 0.78, seconds: 6.5 },
  max: { right: 0.92, seconds: 4 },
};
/** A computer picks between one and three times this long after the previous pick. */
const PICK_MS = 250;

export function simulate(
  arena: Arena,
  seat: Seat,
  simulation: Simulation,
): Simulated<ArenaAction> | null {
  const duel = liveDuelOf(arena, seat);
  if (!duel) return simulatePick(arena.draft, seat, simulation);
  return simulateRound(duel, seat, SKILLS[simulation.level], simulation.random);
}

/** A computer waits until the people in its team have picked. */
function simulatePick(
  draft: Draft,
  seat: Seat,
  { random, people }: Simulation,
): Simulated<PickAction> | null {
  const isTeammate = (other: Seat): boolean => teamOf(other) === teamOf(seat);
  if (yetToPick(draft).some((other) => people.includes(other) && isTeammate(other))) return null;
  const at = draft.lastPickAt + Math.round(PICK_MS * (1 + 2 * random()));
  return { at, action: pick(picksOpenTo(draft, seat), random) };
}

/**
 * A player who either knows the answer or guesses among the options left, and can tell which. How
 * long they take says nothing of it.
 */
export function simulateRound(
  duel: Duel,
  seat: Seat,
  skill: Skill,
  random: Random,
): Simulated<DuelAction> | null {
  const round = openIn(duel)?.round;
  const right = round && rightOption(questionIn(round));
  if (!round || !right) return null;
  const at = answerTime(round, seat, 1000 * skill.seconds, random);
  const isReady = mayArm(duel, seat);
  if (isReady && abilityOf(duel, seat) === "debugger") {
    return { at: Math.round((round.askedAt + at) / 2), action: { type: "debugger" } };
  }
  const options = [right, ...wrongOptions(questionIn(round))];
  const luck = 1 / options.length;
  const knows = random() < (skill.right - luck) / (1 - luck);
  const removed = removedFor(duel, seat);
  const left = options.filter((id) => !removed.includes(id));
  const optionId = knows ? right : pick(left, random);
  // Firewall works whatever the answer. The other abilities are wasted on a wrong one.
  const ability = isReady && (knows || abilityOf(duel, seat) === "firewall");
  return { at, action: { type: "answer", optionId, ability } };
}
