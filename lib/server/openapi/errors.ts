import * as z from "zod";
import { CODE_OF, type ErrorReply, type Reason } from "../../api/errors";
import { reasonMessages, STATUS_OF } from "../http/reply";
import { LIMITS } from "../limits";
import { quoted, ref, type Components } from "./components";

const REASONS = Object.keys(STATUS_OF).filter((key): key is Reason => key in STATUS_OF);

const reason = z.enum(REASONS).meta({
  id: "Reason",
  description: [
    "Why a request was refused.\n",
    "| Reason | Status | Message |",
    "| --- | --- | --- |",
    ...REASONS.map((each) => `| \`${each}\` | ${STATUS_OF[each]} | ${reasonMessages.en[each]} |`),
  ].join("\n"),
});

const issue = z
  .object({
    path: z.string().describe("The wrong field, with dots between its parts."),
    message: z.string().describe("What is wrong with it, in English."),
  })
  .meta({ id: "Issue" });

const limit = z
  .object({
    name: z.string().describe("The limit's name in the route's `x-rate-limits`."),
    max: z.int().describe("The most requests in a window."),
    windowMs: z.int().describe("The window's length."),
  })
  .meta({ id: "Limit", description: "The limit that was reached." });

const problem = z.object({
  error: reason,
  code: z.enum(Object.values(CODE_OF)).describe("A name for the HTTP status."),
  message: z.string().describe("A message for a person, in the language of `Accept-Language`."),
  issues: z.array(issue).optional().describe("Which fields of an invalid request are wrong."),
  limit: limit.optional(),
  retryAfterMs: z.number().optional().describe("How long to wait before trying again."),
}) satisfies z.ZodType<ErrorReply>;

export function addErrors(components: Components): void {
  const rateLimited = problem.required({ limit: true, retryAfterMs: true });
  components.add("Problem", components.of(problem, "output"));
  components.add("RateLimited", components.of(rateLimited, "output"));
}

function exampleOf(error: Reason): ErrorReply {
  const { name, max, windowMs } = LIMITS.botRequests;
  return {
    error,
    code: CODE_OF[STATUS_OF[error]],
    message: reasonMessages.en[error],
    ...(error === "rate-limited" && { limit: { name, max, windowMs }, retryAfterMs: 1500 }),
  };
}

export function errorExamples(): object {
  return Object.fromEntries(REASONS.map((each) => [each, { value: exampleOf(each) }]));
}

/** A route's error responses by status. Each has an example of every reason that it can give. */
export function errorResponses(reasons: ReadonlySet<Reason>): object {
  const responses = Object.keys(CODE_OF).flatMap((status) => {
    const own = REASONS.filter((each) => reasons.has(each) && STATUS_OF[each] === Number(status));
    return own.length > 0 ? [[status, responseFor(Number(status), own)]] : [];
  });
  return Object.fromEntries(responses);
}

function responseFor(status: number, reasons: Reason[]): object {
  const examples = reasons.map((each) => [each, { $ref: `#/components/examples/${each}` }]);
  const schema = ref(status === 429 ? "RateLimited" : "Problem");
  const wait = {
    description: "Seconds to wait.",
    required: status === 429,
    schema: { type: "integer" },
  };
  return {
    description: quoted(reasons),
    ...([429, 503].includes(status) && { headers: { "Retry-After": wait } }),
    content: { "application/json": { schema, examples: Object.fromEntries(examples) } },
  };
}
