import { DEFAULT_SIZE } from "./board";

/** Apart from their schema, so that a page which only needs these is spared zod. */
export const DEFAULT_RULES = {
  size: DEFAULT_SIZE,
  first: "host",
  swap: true,
  variant: "classic",
} as const;
