import { roomRequest } from "../../api/rooms";
import { accept, refuse, type Accepted } from "../../games/result";
import { negotiateLocale } from "../../i18n/messages";
import { readCode } from "../../rooms/code";
import type { App } from "../app";
import { identify, type Identified } from "../identity/identify";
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
import {
  invalidRequest,
  queryFields,
  type Answer,
  type Call,
  type Endpoint,
  type Failure,
} from "./endpoint";
import { isCrossOrigin, originOf } from "./origin";
import { replyWith } from "./reply";
import { matchPath } from "./router";

/** A proxy's own id for the request is kept, so that both logs can be searched by it. */
const PROXYS_ID = /^[\w-]{8,64}$/;
const STOPPING: Failure = { ...refuse("server-stopping"), retryAfterMs: 1000 };

const NOBODY: Identified = accept(null);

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
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    "x-request-id": requestId,
    ...CORS_HEADERS,
  };
  if (app.config.trustedProxies === 0 && seemsProxied(request.headers)) {
    reportMissingSetting(app, "TRUST_PROXY");
  }
  const origin = originOf(request.headers, app.config);
  const call: Call = {
    app,
    services: app.services,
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
  let answer: Answer<unknown>;
  try {
    answer = await serve(endpoint, request, call);
  } catch (error) {
    const unreachable = isStorageFailure(error);
    app.log[unreachable ? "warn" : "error"]({ err: error, route }, "Request failed");
    answer = refuse(unreachable ? reasonFor(error) : "internal-error");
  }
  const reply = replyWith(answer, endpoint, call, headers);
  end({ status: reply.status, error: answer.ok ? undefined : answer.reason });
  return reply;
}

/** Every move and poll passes through here, so it awaits only what an endpoint really needs. */
async function serve(endpoint: Endpoint, request: Incoming, call: Call): Promise<Answer<unknown>> {
  const { app } = call;
  if (app.requests.isDraining) return STOPPING;
  // A large body is read only for a caller who has been admitted, and is within the limits.
  const isLarge = (endpoint.maxBodyBytes ?? 0) > MAX_BODY_BYTES;
  let raw: Accepted<unknown> | Failure | null =
    endpoint.method === "GET" ? accept(queryFields(call.query)) : null;
  if (!isLarge) raw ??= await readBody(endpoint, request, app.time);
  if (raw && !raw.ok) return explained(raw, endpoint, call);

  let caller: Identified;
  try {
    caller = await callerOf(endpoint, request, call);
  } catch (error) {
    if (isStorageFailure(error)) await holdClocks(raw?.value, call);
    throw error;
  }
  if (!caller.ok) return caller;
  call.caller = caller.value;
  const bot = caller.value?.kind === "bot" ? caller.value : null;
  if (bot) {
    call.address = bot.id;
    const limited = await app.services?.limiter.spend(LIMITS.botRequests, bot.id);
    if (limited) return limited;
    if (endpoint.peopleOnly) return refuse("people-only");
  }
  const admitted = endpoint.access.admit(call);
  if (!admitted.ok) return admitted;

  raw ??= (await spendLimits(endpoint, call)) ?? (await readBody(endpoint, request, app.time));
  if (!raw.ok) return explained(raw, endpoint, call);
  const input = endpoint.parse
    ? await endpoint.parse(raw.value)
    : endpoint.input.safeParse(raw.value);
  if (!input.success) return invalidRequest(input.error);
  const limited = endpoint.limits && !isLarge && (await spendLimits(endpoint, call));
  if (limited) return limited;
  const answer = await endpoint.run(input.data, admitted.value);
  // Its token may have been revoked while the request was held.
  const still = bot && isHeld(endpoint, call) ? await identify(app, request, call.origin) : caller;
  return still.ok ? answer : still;
}

/** An endpoint may have its own words for a body that is too large. */
function explained(failure: Failure, { tooLarge }: Endpoint, { locale }: Call): Failure {
  return (failure.reason === "too-large" && tooLarge?.(locale)) || failure;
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

function callerOf(
  { access }: Endpoint,
  request: Incoming,
  { app, origin }: Call,
): Promise<Identified> {
  if (access.identity === "ignored") return Promise.resolve(NOBODY);
  const known = identify(app, request, origin);
  if (access.identity !== "optional-ignoring-bad-token") return known;
  return known.then(
    (caller) => (caller.ok ? caller : NOBODY),
    () => NOBODY,
  );
}

async function spendLimits({ limits }: Endpoint, call: Call): Promise<Failure | null> {
  const limiter = call.app.services?.limiter;
  return limits && limiter ? limiter.spendEach(bucketsOf(limits, call)) : null;
}
