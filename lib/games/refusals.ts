/** Why a game turns an action down, with its status: 400 if it could never be made, 409 if not now. */
export const REFUSALS = {
  "invalid-request": 400,
  "wrong-phase": 409,
  "not-your-turn": 409,
  "too-late": 409,
  // Fleet
  "invalid-fleet": 400,
  "cell-already-shot": 409,
  "wrong-shot-count": 409,
  // Y
  "cell-taken": 409,
  "cell-blocked": 409,
  // Sabotage
  "no-token": 409,
  "already-sabotaged": 409,
  // The Arena
  "duckie-taken": 409,
  "lane-taken": 409,
  "ability-unavailable": 409,
  "option-removed": 409,
} as const;

export type Refusal = keyof typeof REFUSALS;
