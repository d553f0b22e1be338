import type { Shot } from "@/lib/games/fleet/schemas";
import type { Seat } from "@/lib/games/game";
import type { Waters } from "../board/waters";

export type Report = { shot: Shot; shooter: Seat };

/** The battle as one view shows it. Nobody is the shooter before it starts, or after it ends. */
export type Scene = { near: Waters; far: Waters; shooter: Seat | undefined };

/** The shots between two views. A view keeps no order across seats: whoever was to fire leads. */
export function reportsBetween(before: Scene, { near, far }: Scene): Report[] {
  const fired = far.shots
    .slice(before.far.shots.length)
    .map((shot) => ({ shot, shooter: near.seat }));
  const taken = near.shots
    .slice(before.near.shots.length)
    .map((shot) => ({ shot, shooter: far.seat }));
  return before.shooter === far.seat ? [...taken, ...fired] : [...fired, ...taken];
}
