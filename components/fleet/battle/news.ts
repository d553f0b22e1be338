import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import { rivalOf, type Seat } from "@/lib/games/game";
import type { Waters } from "../board/waters";

export type Report = { shot: Shot; shooter: Seat };

/** The battle as one view shows it. Nobody is the shooter before it starts, or after it ends. */
export type Scene = { near: Waters; far: Waters; shooter: Seat | undefined };

/** The shots between two views. A view keeps no order across seats, but the rules give it. */
export function reportsBetween(before: Scene, { near, far }: Scene, rules: FleetRules): Report[] {
  const fired = far.shots.slice(before.far.shots.length);
  const taken = near.shots.slice(before.near.shots.length);
  const reports: Report[] = [];
  let shooter = before.shooter ?? near.seat;
  while (fired.length + taken.length > 0) {
    const shot = (shooter === near.seat ? fired : taken).shift();
    if (shot) reports.push({ shot, shooter });
    if (!shot || shot.outcome === "miss" || !rules.extraTurnOnHit) shooter = rivalOf(shooter);
  }
  return reports;
}

/** The shot that led to this scene: the shooter's own if it earned another, or else the rival's. */
export function lastReport({ near, far, shooter }: Scene, rules: FleetRules): Report | undefined {
  if (shooter === undefined) return undefined;
  const [own, rivals] = (shooter === near.seat ? [far, near] : [near, far]).map(({ shots }) =>
    shots.at(-1),
  );
  if (own && own.outcome !== "miss" && rules.extraTurnOnHit) return { shot: own, shooter };
  return rivals && { shot: rivals, shooter: rivalOf(shooter) };
}
