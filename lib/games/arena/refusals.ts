export const ARENA_REFUSALS = {
  "duckie-taken": 409,
  "lane-taken": 409,
  "ability-unavailable": 409,
  "option-removed": 409,
} as const;

declare module "../result" {
  interface RefusalsOf {
    arena: keyof typeof ARENA_REFUSALS;
  }
}
