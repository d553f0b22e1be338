export const Y_REFUSALS = {
  "cell-taken": 409,
  "cell-blocked": 409,
} as const;

declare module "../result" {
  interface RefusalsOf {
    y: keyof typeof Y_REFUSALS;
  }
}
