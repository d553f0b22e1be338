import { useEffect, useState } from "react";
import { playSound } from "@/lib/client/sound";
import type { FleetRules, Shot } from "@/lib/games/fleet/schemas";
import { earnsAnother, hitsIn, volleysOf } from "@/lib/games/fleet/shots";
import { rivalOf, type Seat } from "@/lib/games/game";
import { cellName, type Waters } from "../board/Chart";
import { SHOT_SOUNDS } from "../sounds";

/** One shot, or the shots of one salvo. */
export type Report = { shots: readonly Shot[]; shooter: Seat };

/** The battle as one view shows it. `shooter` is undefined before it starts and after it ends. */
type Scene = { near: Waters; far: Waters; shooter: Seat | undefined };

/** The shots fired between two views. A view lists each seat's apart, so the rules give the order. */
export function reportsBetween(before: Scene, { near, far }: Scene, rules: FleetRules): Report[] {
  const fired = volleysOf(far.shots.slice(before.far.shots.length));
  const taken = volleysOf(near.shots.slice(before.near.shots.length));
  const reports: Report[] = [];
  let shooter = before.shooter ?? near.seat;
  while (fired.length + taken.length > 0) {
    const shots = (shooter === near.seat ? fired : taken).shift();
    if (shots) reports.push({ shots, shooter });
    if (!shots || !earnsAnother(shots, rules)) shooter = rivalOf(shooter);
  }
  return reports;
}

/** The last shot: the shooter's own if it earned another, or else the rival's. */
export function lastReport({ near, far, shooter }: Scene, rules: FleetRules): Report | undefined {
  if (shooter === undefined) return undefined;
  const [own, rivals] = (shooter === near.seat ? [far, near] : [near, far]).map(({ shots }) =>
    volleysOf(shots).at(-1),
  );
  if (own && earnsAnother(own, rules)) return { shots: own, shooter };
  return rivals && { shots: rivals, shooter: rivalOf(shooter) };
}

/** A React key that is unique among a match's reports. */
export function keyOf({ shots, shooter }: Report): string {
  return `${shooter}${shots.map(({ cell }) => cellName(cell))}`;
}

export function worstDamage({ shots }: Report): Shot["outcome"] {
  return shots.some((shot) => shot.sunkShipId) ? "sunk" : hitsIn(shots) > 0 ? "hit" : "miss";
}

/**
 * The shots that landed while this screen was open, oldest first. It also plays their sounds.
 * Earlier shots are left out, so that nothing plays again after a reload.
 */
export function useNews(scene: Scene, rules: FleetRules): readonly Report[] {
  const [seen, setSeen] = useState<{ scene: Scene; news: Report[] }>({ scene, news: [] });

  const reports = reportsBetween(seen.scene, scene, rules);
  if (reports.length > 0 || scene.shooter !== seen.scene.shooter) {
    setSeen({ scene, news: [...seen.news, ...reports] });
  }

  const latest = seen.news.at(-1);
  useEffect(() => {
    if (latest) playSound(SHOT_SOUNDS[worstDamage(latest)]);
  }, [latest]);

  return seen.news;
}
