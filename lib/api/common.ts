import * as z from "zod";
import { PERSON_KINDS } from "../rooms/events";
import { MAX_NAME_LENGTH, readName } from "./name";

export const MAX_WAIT_SECONDS = 25;

export const EXAMPLE_CODE = "K7QXM";
export const EXAMPLE_UUID = "00000000-0000-4000-8000-000000000000";

export const name = z.string().transform((typed, context) => {
  const read = readName(typed);
  if (read !== null) return read;
  context.addIssue(`Expected 1 to ${MAX_NAME_LENGTH} visible characters`);
  return z.NEVER;
});

export const accountOrBotName = name.meta({
  description: `A name of 1 to ${MAX_NAME_LENGTH} visible characters.`,
  examples: ["Quackers"],
});

/** A number in a query string. Pipe it into the range that it must have. */
export const decimal = z
  .string()
  .regex(/^-?\d+(\.\d+)?$/, "Expected a number")
  .transform(Number);

export const waitSeconds = decimal
  .pipe(z.number().min(0).max(MAX_WAIT_SECONDS))
  .default(0)
  .describe("For how many seconds the server may hold the request until there is news.");

export const player = z
  .object({ id: z.string(), name: z.string(), kind: z.enum(PERSON_KINDS) })
  .meta({ id: "Player" });

export const namedPlayer = player.pick({ id: true, name: true });

export const doneReply = z.object({ done: z.literal(true) }).meta({ id: "Done" });
