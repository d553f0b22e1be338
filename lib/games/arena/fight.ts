import type { Instant, Move, Seat } from "../game";
import { wrongOptions } from "../questions/choice";
import type { DealtQuestion } from "../questions/kinds";
import { questionMs } from "../questions/pace";
import {
  answer,
  ask,
  awaits,
  awaitsOnly,
  stopWaitingFor,
  expire,
  isClosed,
  isCorrect,
  pause,
  timerOf,
  whyNotNow,
} from "../questions/round";
import { seededRandom, shuffled } from "../random";
import { accept, refuse, type RefusalReason, type Result } from "../result";
import {
  abilityIsReady,
  abilityOf,
  chosenOption,
  healthOf,
  isSuddenDeath,
  openIn,
  questionIn,
  type Duel,
  type Fighter,
  type Open,
} from "./duel";
import type { Ability } from "./names";
import type { Combat } from "./rules";
import type { ActionOf, Blow } from "./schemas";

const DEBUGGER_REMOVES = 2;
/** An answer this quick earns the whole bonus for speed. */
const INSTANT_MS = 1000;

export type DuelAction = ActionOf<"answer" | "debugger">;

/** What one duellist brought to a round. */
type Attempt = {
  readonly seat: Seat;
  /** Before the round. */
  readonly health: number;
  readonly optionId: string | null;
  readonly tookMs: number | null;
  readonly correct: boolean;
  readonly ability: Ability | null;
};

/** The rules' numbers, and how long the round's clock ran for. */
type Terms = Combat & { readonly allowedMs: number };

export function openRound(duel: Duel, question: DealtQuestion, at: Instant): Duel {
  const seats = duel.fighters.map(({ seat }) => seat);
  const round = ask(question, seats, at, () => questionMs(duel.rules, question));
  return { ...duel, stage: { name: "question", round, armed: [] } };
}

export function act(
  duel: Duel,
  { seat, action, at }: Move<DuelAction>,
): Result<Duel, RefusalReason> {
  const open = openIn(duel);
  if (!open) return refuse("wrong-phase");
  const refusal = whyNotNow(open.round, seat, action.questionId);
  if (refusal) return refuse(refusal);

  const isDebugger = action.type === "debugger";
  const arms = isDebugger || action.ability === true;
  if (arms && !(mayArm(duel, seat) && isDebugger === debugs(duel, seat))) {
    return refuse("ability-unavailable");
  }
  const armed = arms ? [...open.armed, seat] : open.armed;
  if (isDebugger) return accept(advance(duel, { round: open.round, armed }, at));

  if (removedFor(duel, seat).includes(action.optionId)) return refuse("option-removed");
  const round = answer(open.round, seat, action, at);
  return round.ok ? accept(advance(duel, { round: round.value, armed }, at)) : round;
}

export function actionsIn(duel: Duel, seat: Seat): DuelAction[] {
  const round = openIn(duel)?.round;
  if (!round || !awaits(round, seat)) return [];
  const { id: questionId, options } = questionIn(round);
  const removed = removedFor(duel, seat);
  const answers = options
    .filter(({ id }) => !removed.includes(id))
    .map(({ id }): ActionOf<"answer"> => ({ type: "answer", questionId, optionId: id }));
  if (!mayArm(duel, seat)) return answers;
  return debugs(duel, seat)
    ? [...answers, { type: "debugger", questionId }]
    : [...answers, ...answers.map((each) => ({ ...each, ability: true }))];
}

export function mayArm(duel: Duel, seat: Seat): boolean {
  return abilityIsReady(duel, seat) && openIn(duel)?.armed.includes(seat) === false;
}

/** Whether the seat has Debugger, the only ability that is used openly and before answering. */
function debugs(duel: Duel, seat: Seat): boolean {
  return abilityOf(duel, seat) === "debugger";
}

export function isDebugging(duel: Duel, seat: Seat): boolean {
  return debugs(duel, seat) && openIn(duel)?.armed.includes(seat) === true;
}

/** The options that a seat's Debugger has taken from the open round. A wrong one always stays. */
export function removedFor(duel: Duel, seat: Seat): string[] {
  const open = openIn(duel);
  if (!open || !isDebugging(duel, seat)) return [];
  const random = seededRandom(duel.seed, `debugger ${seat} ${duel.fought.length}`);
  const wrong = shuffled(wrongOptions(questionIn(open.round)), random);
  return wrong.slice(0, Math.min(DEBUGGER_REMOVES, wrong.length - 1));
}

export function runOut(duel: Duel): Duel {
  const at = timerOf(duel);
  const open = openIn(duel);
  if (open) return advance(duel, { round: expire(open.round, at), armed: open.armed }, at);
  return { ...duel, stage: { name: "dealing", since: at } };
}

/** The duel with its round closed, or null unless that round waits only for the absent. */
export function skipRound(duel: Duel, absent: readonly Seat[], at: Instant): Duel | null {
  const open = openIn(duel);
  if (!open || !awaitsOnly(open.round, absent)) return null;
  return advance(duel, { round: absent.reduce(stopWaitingFor, open.round), armed: open.armed }, at);
}

function advance(duel: Duel, open: Open, at: Instant): Duel {
  if (!isClosed(open.round)) return { ...duel, stage: { name: "question", ...open } };
  const { rules, fighters } = duel;
  const suddenDeath = isSuddenDeath(duel);
  const harmless = suddenDeath && { damage: 0, speedBonus: 0 };
  const terms = { ...rules.combat, ...harmless, allowedMs: questionMs(rules, open.round.question) };
  const blue = attemptOf(duel, open, fighters[0]);
  const red = attemptOf(duel, open, fighters[1]);
  const blows = [blowOf(blue, red, terms), blowOf(red, blue, terms)] as const;
  return {
    ...duel,
    fought: [...duel.fought, { round: open.round, suddenDeath, blows }],
    stage: pause(rules, at),
  };
}

function attemptOf(duel: Duel, { round, armed }: Open, { seat }: Fighter): Attempt {
  return {
    seat,
    health: healthOf(duel, seat),
    optionId: chosenOption(round, seat),
    tookMs: round.answers[seat]?.tookMs ?? null,
    correct: isCorrect(round, seat),
    ability: armed.includes(seat) ? abilityOf(duel, seat) : null,
  };
}

/** Both blows land together, so each is worked out from the health that the round began with. */
function blowOf(own: Attempt, rival: Attempt, terms: Terms): Blow {
  const { seat, optionId, tookMs, correct, ability } = own;
  const taken = landed(rival, own, terms);
  const recoil = ability === "overclock" && !correct ? terms.overclockRecoil : 0;
  const wounded = own.health - taken - recoil;
  const healing = ability === "hotfix" && correct ? terms.hotfixHealing : 0;
  const healed = Math.min(healing, terms.health - wounded);
  return {
    seat,
    optionId,
    tookMs,
    correct,
    ability: ability !== null,
    speedBonus: speedBonus(own, terms),
    dealt: landed(own, rival, terms),
    blocked: force(rival, terms) - taken,
    recoil,
    healed,
    health: Math.max(0, wounded + healed),
  };
}

function speedBonus({ correct, tookMs }: Attempt, terms: Terms): number {
  if (!correct || tookMs === null) return 0;
  const share = (terms.allowedMs - tookMs) / (terms.allowedMs - INSTANT_MS);
  return Math.round(terms.speedBonus * Math.min(1, share));
}

function force(attacker: Attempt, terms: Terms): number {
  if (!attacker.correct) return 0;
  const plain = terms.damage + speedBonus(attacker, terms);
  if (attacker.ability === "overclock") return percentOf(plain, 100 + terms.overclockPercent);
  return attacker.ability === "debugger" ? plain + terms.debuggerBonus : plain;
}

function landed(attacker: Attempt, defender: Attempt, terms: Terms): number {
  const stopped = defender.ability === "firewall" ? terms.firewallPercent : 0;
  return percentOf(force(attacker, terms), 100 - stopped);
}

function percentOf(points: number, percent: number): number {
  return Math.round((points * percent) / 100);
}
