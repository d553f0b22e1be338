import type { Pose } from "./character";

/** Angles are degrees clockwise. A wing at 0 points forward, and a leg at 0 straight down. */
export type Stance = {
  readonly shift: readonly [x: number, y: number];
  readonly lean: number;
  readonly nod: number;
  readonly nearWing: number;
  /** How far the near wing is drawn back and spread, to stand clear of the body. */
  readonly shrug: number;
  readonly farWing: number;
  readonly held: number;
  readonly legs: readonly [near: number, far: number];
};

export const STANCES: Readonly<Record<Pose, Stance>> = {
  idle: {
    shift: [0, 0],
    lean: 0,
    nod: 0,
    nearWing: 128,
    shrug: 0,
    farWing: 32,
    held: 8,
    legs: [0, 0],
  },
  attack: {
    shift: [-6, -2],
    lean: 14,
    nod: -9,
    nearWing: 198,
    shrug: 5,
    farWing: -4,
    held: 2,
    legs: [32, -16],
  },
  hurt: {
    shift: [5, 0],
    lean: -12,
    nod: -7,
    nearWing: 165,
    shrug: 3,
    farWing: 28,
    held: 32,
    legs: [4, -52],
  },
  cheer: {
    shift: [0, -2],
    lean: -2,
    nod: -13,
    nearWing: 228,
    shrug: 8,
    farWing: -24,
    held: 22,
    legs: [18, -30],
  },
  down: {
    shift: [0, 0],
    lean: -20,
    nod: 8,
    nearWing: 140,
    shrug: 0,
    farWing: 26,
    held: 58,
    legs: [-88, -98],
  },
};
