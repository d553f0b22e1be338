import type { RefusalReason, RefusalsOf } from "../games/result";

/** Why a request may be refused other than by a game's rules, with its HTTP status. */
export const REQUEST_REFUSALS = {
  "invalid-position": 400,
  "invalid-log": 400,
  "not-a-picture": 400,
  "password-too-short": 400,
  "password-too-common": 400,
  unauthorized: 401,
  "wrong-credentials": 401,
  "wrong-code": 401,
  "code-expired": 401,
  "wrong-unlock-code": 401,
  "account-required": 403,
  "bot-required": 403,
  "people-only": 403,
  "wrong-password": 403,
  "wrong-origin": 403,
  "not-a-player": 403,
  "not-the-host": 403,
  "not-the-presenter": 403,
  "answers-not-open": 403,
  "no-replay": 403,
  removed: 403,
  "room-locked": 403,
  "replay-not-open": 403,
  "replay-private": 403,
  "room-not-found": 404,
  "route-not-found": 404,
  "bot-not-found": 404,
  "rival-not-found": 404,
  "match-not-found": 404,
  "report-not-found": 404,
  "player-not-found": 404,
  "board-not-found": 404,
  "no-questions": 404,
  "question-not-found": 404,
  "pack-not-found": 404,
  "picture-not-found": 404,
  "method-not-allowed": 405,
  "room-full": 409,
  "not-enough-players": 409,
  "player-present": 409,
  "nothing-to-claim": 409,
  "cannot-abort": 409,
  "no-challenge": 409,
  "bot-busy": 409,
  "too-many-bots": 409,
  "pack-quota": 409,
  "picture-quota": 409,
  "guest-storage-full": 409,
  "pack-changed": 409,
  "pack-unsuitable": 409,
  "game-finished": 409,
  "too-slow": 408,
  "too-large": 413,
  "picture-too-large": 413,
  "too-many-pictures": 413,
  "rate-limited": 429,
  "internal-error": 500,
  "multiplayer-unavailable": 503,
  "accounts-unavailable": 503,
  "mail-unavailable": 503,
  "mail-unreachable": 503,
  "server-busy": 503,
  "server-stopping": 503,
  "engine-busy": 503,
  "storage-unreachable": 503,
  "storage-full": 503,
} as const;

/** The reasons that belong to no particular game. */
export type SharedReason = RefusalsOf["shared"] | keyof typeof REQUEST_REFUSALS;
export type Reason = SharedReason | RefusalReason;

export const CODE_OF = {
  400: "VALIDATION_ERROR",
  401: "UNAUTHORIZED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  405: "METHOD_NOT_ALLOWED",
  408: "TIMEOUT",
  409: "CONFLICT",
  413: "TOO_LARGE",
  429: "RATE_LIMITED",
  500: "INTERNAL_ERROR",
  503: "UNAVAILABLE",
} as const;

/** The body of every error. It has no schema here, because every page loads this file. */
export type ErrorReply = {
  error: Reason;
  code: (typeof CODE_OF)[keyof typeof CODE_OF];
  message: string;
  issues?: { path: string; message: string }[];
  limit?: { name: string; max: number; windowMs: number };
  retryAfterMs?: number;
};
