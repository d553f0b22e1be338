import { roomRequest } from "../../api/rooms";
import { accept, refuse, type Accepted } from "../../games/result";
import { negotiateLocale } from "../../i18n/messages";
import { readCode } from "../../rooms/code";
import type { App } from "../app";
import { identify } from "../identity/identify";
import { bucketsOf, LIMITS } from "../limits";
import { reportMissingSetting } from "../missing-settings";
import { requestIds } from "../monitoring/log";
import { memoised } from "../once";
import { isStorageFailure, nullIfStorageFailed, reasonFor } from "../storage/failure";
import { addressOf, seemsProxied } from "./address";
import { MAX_BODY_BYTES, readBody } from "./body";
import {
  bearerOf,
  CORS_HEADERS,
  deviceOf,
  guestCookie,
  type Incoming,
  type Outgoing,
} from "./headers";
import { invalidRequest, type Answer, type Call, type Endpoint, type Failure } from "./endpoint";
import { isCrossOrigin, originOf } from "./origin";
import { replyWith } from "./reply";
import { matchPath } from "./router";

/** A proxy's own id for the request is kept, so that both logs can be searched by it. */
const PROXYS_ID = /^[\w-]{8,64}$/;
const STOPPING: Failure = { ...refuse("server-stopping"), retryAfterMs: 1000 };

const localeOf = memoised(negotiateLocale);

/** Gives every endpoint its identity, validation, limits, error shape, request id and metrics. */
export function handle(app: App, endpoint: Endpoint, request: Incoming): Promise<Outgoing> {
  const given = app.config.trustedProxies > 0 ? request.headers.get("x-request-id") : null;
  const requestId = given && PROXYS_ID.test(given) ? given : app.entropy.id();
  return requestIds.run(requestId, respond, app, endpoint, request, requestId);
}

async function respond(
  app: App,
  endpoint: Endpoint,
  request: Incoming,
  requestId: string,
): Promise<Outgoing> {
  const headers: Outgoing["headers"] = {
    ...CORS_HEADERS,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-request-id": requestId,
  };
  if (app.config.trustedProxies === 0 && seemsProxied(request.headers)) {
    reportMissingSetting(app, "TRUST_PROXY");
  }
  const origin = originOf(request.headers, app.config);
  const call: Call = {
    app,
    origin,
    caller: null,
    bearer: bearerOf(request.headers),
    address: addressOf(request.headers, app.config.trustedProxies),
    locale: localeOf(request.headers.get("accept-language") ?? ""),
    params: (endpoint.path.includes("{") && matchPath(endpoint.path, request.url)) || {},
    query: new URLSearchParams(/\?.*/.exec(request.url)?.[0]),
    device: deviceOf(request.headers.get("user-agent") ?? ""),
    signal: request.signal,
    remember(token) {
      // A cross-origin request sets no cookie, or another site's form could replace the browser's
      // guest.
      if (!isCrossOrigin(request, app.config)) headers["set-cookie"] = guestCookie(token, origin);
    },
  };

  const route = endpoint.path;
  const held = isHeld(endpoint, call);
  const end = app.requests.begin({ method: request.method, route, held });
  const answer = await serve(endpoint, request, call).catch((error: unknown): Failure => {
    const unreachable = isStorageFailure(error);
    app.log[unreachable ? "warn" : "error"]({ err: error, route }, "Request failed");
    return refuse(unreachable ? reasonFor(error) : "internal-error");
  });
  const reply = replyWith(answer, endpoint, call, headers);
  end({ status: reply.status, error: answer.ok ? undefined : answer.reason });
  return reply;
}

async function serve(endpoint: Endpoint, request: Incoming, call: Call): Promise<Answer<unknown>> {
  if (call.app.requests.isDraining) return STOPPING;
  // A large body is read only for a caller who has been admitted, and is within the limits.
  const isLarge = (endpoint.maxBodyBytes ?? 0) > MAX_BODY_BYTES;
  const early = isLarge ? null : await readInput(endpoint, request, call);
  if (early && !early.ok) return early;

  const caller = await callerOf(endpoint, request, call).catch(async (error: unknown) => {
    if (isStorageFailure(error)) await holdClocks(early?.value, call);
    throw error;
  });
  if (!caller.ok) return caller;
  const bot = caller.value?.kind === "bot" ? caller.value : null;
  const limited = bot && (await call.app.services?.limiter.spend(LIMITS.botRequests, bot.id));
  if (limited) return limited;
  if (bot && endpoint.peopleOnly) return refuse("people-only");
  const address = bot?.id ?? call.address;
  const admitted = endpoint.access.admit({ ...call, caller: caller.value, address });
  if (!admitted.ok) return admitted;

  const raw =
    early ??
    (await spendLimits(endpoint, admitted.value)) ??
    (await readInput(endpoint, request, call));
  if (!raw.ok) return raw;
  const input = endpoint.input.safeParse(raw.value);
  if (!input.success) return invalidRequest(input.error);
  const answer =
    (early && (await spendLimits(endpoint, admitted.value))) ??
    (await endpoint.run(input.data, admitted.value));
  // Its token may have been revoked while the request was held.
  const still =
    bot && isHeld(endpoint, call) ? await identify(call.app, request, call.origin) : caller;
  return still.ok ? answer : still;
}

/** The query of a GET, or the body of a POST. */
async function readInput(
  endpoint: Endpoint,
  request: Incoming,
  { app, query, locale }: Call,
): Promise<Accepted<unknown> | Failure> {
  if (endpoint.method === "GET") {
    return accept(Object.fromEntries([...query].filter(([, value]) => value !== "")));
  }
  const body = await readBody(endpoint, request, app.time);
  return (!body.ok && body.reason === "too-large" && endpoint.tooLarge?.(locale)) || body;
}

/**
 * With rooms in Redis, a room can be up while the database cannot identify the caller. That time is
 * given back.
 */
async function holdClocks(input: unknown, { app }: Call): Promise<void> {
  const code = readCode(roomRequest.safeParse(input).data?.code ?? "");
  if (code) await app.services?.rooms.holdClocks(code).catch(nullIfStorageFailed);
}

function isHeld({ held }: Endpoint, { query }: Call): boolean {
  return held === true && query.getAll("wait").some((wait) => Number(wait) > 0);
}

async function callerOf(
  { access }: Endpoint,
  request: Incoming,
  { app, origin }: Call,
): ReturnType<typeof identify> {
  if (access.identity === "ignored") return accept(null);
  if (access.identity !== "optional-ignoring-bad-token") return identify(app, request, origin);
  const known = await identify(app, request, origin).catch(() => null);
  return known?.ok ? known : accept(null);
}

async function spendLimits({ limits }: Endpoint, call: Call): Promise<Failure | null> {
  const limiter = call.app.services?.limiter;
  return limits && limiter ? limiter.spendEach(bucketsOf(limits, call)) : null;
}
