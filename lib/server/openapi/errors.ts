import { CODE_OF, type ErrorReply, type Reason } from "../../api/errors";
import { reasonMessages, STATUS_OF } from "../http/reply";
import { LIMITS } from "../limits";
import { quoted, ref, type Schema } from "./term";

const REASONS = Object.keys(STATUS_OF).filter((key): key is Reason => key in STATUS_OF);

const text = (description: string): Schema => ({ type: "string", description });
const whole = (description: string): Schema => ({ type: "integer", description });

function allOf(properties: Record<string, Schema>): Schema {
  return { type: "object", properties, required: Object.keys(properties) };
}

const FIELDS: Record<keyof ErrorReply, Schema> = {
  error: ref("Reason"),
  code: { ...text("It follows the status."), enum: Object.values(CODE_OF) },
  message: text("For a person, in the language of `Accept-Language`."),
  issues: {
    type: "array",
    description: "Which fields of an invalid request are wrong.",
    items: ref("Issue"),
  },
  limit: ref("Limit"),
  retryAfterMs: { type: "number", description: "How long to wait before trying again." },
};

const REQUIRED = ["error", "code", "message"];

export const ERROR_SCHEMAS: Record<string, Schema> = {
  Reason: {
    type: "string",
    enum: REASONS,
    description: [
      "Why a request was refused.\n",
      "| Reason | Status | Message |",
      "| --- | --- | --- |",
      ...REASONS.map((each) => `| \`${each}\` | ${STATUS_OF[each]} | ${reasonMessages.en[each]} |`),
    ].join("\n"),
  },
  Issue: allOf({
    path: text("The field, with dots between its parts."),
    message: text("In English."),
  }),
  Limit: {
    description: "The limit that was reached.",
    ...allOf({
      name: text("As in the route's `x-rate-limits`."),
      max: whole("The most requests in a window."),
      windowMs: whole("The window's length."),
    }),
  },
  Problem: { type: "object", properties: FIELDS, required: REQUIRED },
  RateLimited: {
    type: "object",
    properties: FIELDS,
    required: [...REQUIRED, "limit", "retryAfterMs"],
  },
};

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
  return Object.fromEntries(REASONS.map((reason) => [reason, { value: exampleOf(reason) }]));
}

/** By status. Each has one example for every reason that it can give, under that reason's name. */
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
