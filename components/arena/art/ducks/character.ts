import type { ComponentType } from "react";

export type Pose = "idle" | "attack" | "hurt" | "cheer" | "down";
export type Posed = { pose: Pose };
type Point = readonly [x: number, y: number];

/** One duck, standing and facing right in a square of 120, with the ground at 116. */
export type Character = {
  readonly Body: ComponentType;
  /** Drawn around its own centre, which goes at `head`. */
  readonly Head: ComponentType<Posed>;
  readonly head: Point;
  /** The `viewBox` that frames the head alone. */
  readonly portrait: string;
  readonly collar: { readonly at: Point; readonly scale: number };
  readonly wing: {
    readonly fill: string;
    readonly scale: number;
    readonly near: Point;
    readonly far: Point;
  };
  readonly legs: { readonly spread: number; readonly length: number; readonly foot: number };
  /** What the far wing holds, drawn upright around the grip. */
  readonly Held?: ComponentType;
};
