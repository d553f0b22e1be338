export const VERSUS_REFUSALS = {
  "no-token": 409,
  "already-sabotaged": 409,
  paused: 409,
} as const;

declare module "../result" {
  interface RefusalsOf {
    versus: keyof typeof VERSUS_REFUSALS;
  }
}
