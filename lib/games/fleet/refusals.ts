export const FLEET_REFUSALS = {
  "invalid-fleet": 400,
  "cell-already-shot": 409,
  "wrong-shot-count": 409,
} as const;

declare module "../result" {
  interface RefusalsOf {
    fleet: keyof typeof FLEET_REFUSALS;
  }
}
