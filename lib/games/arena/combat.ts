import type { Seat } from "../game";
import type { Ability } from "./names";
import type { Combat } from "./rules";
import type { Blow } from "./schemas";

/** An answer this quick earns the whole bonus for speed. */
const INSTANT_MS = 1000;

/** What one duellist brought to a round. */
export type Attempt = {
  readonly seat: Seat;
  /** Before the round. */
  readonly health: number;
  readonly optionId: string | null;
  readonly tookMs: number | null;
  readonly correct: boolean;
  readonly ability: Ability | null;
};

/** The rules' numbers, and how long the round's clock ran for. */
export type Terms = Combat & { readonly allowedMs: number };

/** Both blows land together, so each is reckoned from the health that the round began with. */
export function blowOf(own: Attempt, rival: Attempt, terms: Terms): Blow {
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
