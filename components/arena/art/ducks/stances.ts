import type { Pose } from "./character";

/** Angles are degrees clockwise. A wing at 0 points forward, and a leg at 0 straight down. */
export type Stance = {
  readonly shift: readonly [x: number, y: number];
  readonly lean: number;
  readonly nod: number;
  readonly nearWing: number;
  readonly farWing: number;
  readonly held: number;
  readonly legs: readonly [near: number, far: number];
};

export const STANCES: Readonly<Record<Pose, Stance>> = {
  idle: { shift: [0, 0], lean: 0, nod: 0, nearWing: 128, farWing: 32, held: 8, legs: [0, 0] },
  attack: {
    shift: [-7, 0],
    lean: 13,
    nod: -7,
    nearWing: 192,
    farWing: -8,
    held: 8,
    legs: [48, -20],
  },
  hurt: { shift: [5, 0], lean: -12, nod: -7, nearWing: 205, farWing: 12, held: 32, legs: [6, -52] },
  cheer: {
    shift: [0, -3],
    lean: -3,
    nod: -13,
    nearWing: 232,
    farWing: -24,
    held: 14,
    legs: [24, -30],
  },
  down: {
    shift: [2, 0],
    lean: -17,
    nod: 33,
    nearWing: 128,
    farWing: 66,
    held: 62,
    legs: [-88, -100],
  },
};
