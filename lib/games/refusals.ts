/** Why any game may turn an action down, with its status: 400 if it could never be made, 409 if not now. */
export const REFUSALS = {
  "invalid-request": 400,
  "wrong-phase": 409,
  "not-your-turn": 409,
  "too-late": 409,
} as const;

/** A game adds its own reasons from its own `refusals.ts`, by declaration merging. */
export interface RefusalsOf {
  shared: keyof typeof REFUSALS;
}

export type RefusalReason = RefusalsOf[keyof RefusalsOf];
export type GameRefusalReason = Exclude<RefusalReason, RefusalsOf["shared"]>;
