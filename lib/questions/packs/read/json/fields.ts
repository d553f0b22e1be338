import * as z from "zod";
import { problem, type Outcome } from "../finding";

/** An option such as 1969 may have lost its quotes. */
export const words = z.union([z.string(), z.number().transform(String)]);

export function badField({ issues }: z.ZodError): Outcome {
  return problem("bad-field", String(issues[0]?.path[0]));
}
