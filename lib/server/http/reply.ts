import { CODE_OF, REQUEST_REFUSALS, type ErrorReply, type Reason } from "../../api/errors";
import type { Locale } from "../../games/game";
import { REFUSALS } from "../../games/result";
import { errorMessages } from "../../i18n/errors";
import { programMessages } from "../../i18n/programs";
import { GAME_REFUSALS, gameErrors } from "../games/catalog";
import { Download } from "./download";
import type { Answer, Call, Endpoint, Failure } from "./endpoint";
import { JsonText } from "../json-text";
import type { Outgoing } from "./headers";

/** Every reason a request can be refused for, with its HTTP status. */
export const STATUS_OF = { ...REFUSALS, ...GAME_REFUSALS, ...REQUEST_REFUSALS };

export const reasonMessages = { en: textsIn("en"), es: textsIn("es") };

export function replyWith(
  answer: Answer<unknown>,
  { status = 200, replyType }: Endpoint,
  call: Call,
  headers: Outgoing["headers"],
): Outgoing {
  if (!answer.ok) return errorResponse(answer, messageOf(answer, call), headers);
  const { value } = answer;
  if (value === null) return { status: 204, headers, body: null };
  if (value instanceof Download) {
    return { status, headers: { ...headers, ...value.headers }, body: value.body };
  }
  if (!replyType) return json(answer.status ?? status, headers, value);
  const body = value instanceof Buffer ? value : String(value);
  return { status, headers: { ...headers, "content-type": replyType, ...answer.headers }, body };
}

/**
 * An error's message. For a missing token or a limit, a program gets more technical words than a
 * player.
 */
function messageOf(failure: Failure, { bearer, device, locale }: Call): string {
  const { reason, detail, limit, retryAfterMs = 0 } = failure;
  const { noToken, wrongToken, reached } = programMessages[locale];
  const isProgram = bearer !== null || device === null;
  if (isProgram && reason === "unauthorized") return bearer === null ? noToken : wrongToken;
  if (isProgram && limit) {
    return reached({
      ...limit,
      seconds: limit.windowMs / 1000,
      wait: Math.ceil(retryAfterMs / 1000),
    });
  }
  return [reasonMessages[locale][reason], detail].filter(Boolean).join(" ");
}

function errorResponse(failure: Failure, message: string, headers: Outgoing["headers"]): Outgoing {
  const { reason, limit, retryAfterMs, issues, allow } = failure;
  const status = STATUS_OF[reason];
  const reply: ErrorReply = {
    error: reason,
    code: CODE_OF[status],
    message,
    issues,
    limit: limit && { name: limit.name, max: limit.max, windowMs: limit.windowMs },
    retryAfterMs,
  };
  if (retryAfterMs) headers["retry-after"] = String(Math.ceil(retryAfterMs / 1000));
  if (allow) headers.allow = [...allow, "OPTIONS"].join(", ");
  if (status === 401) headers["www-authenticate"] = "Bearer";
  return json(status, headers, reply);
}

function json(status: number, headers: Outgoing["headers"], reply: unknown): Outgoing {
  const body = reply instanceof JsonText ? reply.text : JSON.stringify(reply);
  headers["content-type"] = "application/json";
  return { status, headers, body };
}

function textsIn(locale: Locale): Record<Reason, string> {
  return { ...errorMessages[locale], ...gameErrors(locale) };
}
