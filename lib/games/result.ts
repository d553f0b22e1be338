export type Refused<Reason extends string> = {
  readonly ok: false;
  readonly reason: Reason;
};

export type Accepted<Value> = { readonly ok: true; readonly value: Value };

export type Result<Value, Reason extends string> = Accepted<Value> | Refused<Reason>;

export function accept<Value>(value: Value): Accepted<Value> {
  return { ok: true, value };
}

export function refuse<Reason extends string>(reason: Reason): Refused<Reason> {
  return { ok: false, reason };
}

/**
 * The reasons for which any game may refuse an action, with their HTTP statuses: 400 for an action
 * that could never be made, and 409 for one that cannot be made now.
 */
export const REFUSALS = {
  "invalid-request": 400,
  "wrong-phase": 409,
  "not-your-turn": 409,
  "too-late": 409,
} as const;

/** A game adds its own reasons to this interface from its `refusals.ts`, by declaration merging. */
export interface RefusalsOf {
  shared: keyof typeof REFUSALS;
}

export type RefusalReason = RefusalsOf[keyof RefusalsOf];
