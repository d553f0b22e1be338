import type { Reason } from "../../api/errors";
import {
  ACCOUNT,
  BOT,
  PLAYER_WITH_DATABASE,
  VISITOR_WITH_DATABASE,
  VISITOR_WITH_MAIL,
} from "../accounts/access";
import { OPERATOR } from "../endpoints/monitoring";
import {
  ANYONE,
  PLAYER,
  PUBLIC,
  VISITOR,
  ANYONE_IGNORING_BAD_TOKEN,
  type Endpoint,
  type Quota,
} from "../http/endpoint";
import { LIMITS } from "../limits";

/** Who may call an endpoint, in words, and how the others are refused. */
type AccessNote = { who: string; refusals: Reason[] };

const OPEN = "A token is optional.";
const ANY_TOKEN = "Needs a token.";

const ACCESS_NOTES = new Map<unknown, AccessNote>([
  [PUBLIC, { who: "Needs no token.", refusals: [] }],
  [ANYONE_IGNORING_BAD_TOKEN, { who: "Needs no token, and ignores a wrong one.", refusals: [] }],
  [
    OPERATOR,
    { who: "Needs the site's `METRICS_TOKEN`.", refusals: ["unauthorized", "route-not-found"] },
  ],
  [ANYONE, { who: OPEN, refusals: [] }],
  [VISITOR, { who: OPEN, refusals: ["multiplayer-unavailable"] }],
  [PLAYER, { who: ANY_TOKEN, refusals: ["multiplayer-unavailable"] }],
  [VISITOR_WITH_DATABASE, { who: OPEN, refusals: ["accounts-unavailable"] }],
  [VISITOR_WITH_MAIL, { who: OPEN, refusals: ["accounts-unavailable", "mail-unavailable"] }],
  [PLAYER_WITH_DATABASE, { who: ANY_TOKEN, refusals: ["accounts-unavailable"] }],
  [
    ACCOUNT,
    { who: "Needs an account's token.", refusals: ["accounts-unavailable", "account-required"] },
  ],
  [BOT, { who: "Needs a bot's token.", refusals: ["accounts-unavailable", "bot-required"] }],
]);

function noteOn({ access, name }: Endpoint): AccessNote {
  const note = ACCESS_NOTES.get(access);
  if (!note) throw new Error(`The access of ${name} is not described`);
  return note;
}

export function whoMayCall(endpoint: Endpoint): string {
  return noteOn(endpoint).who + (endpoint.peopleOnly ? " Bots may not call it." : "");
}

export function securityOf({ access }: Endpoint): object[] {
  const bearer = { token: [] };
  if (access === OPERATOR) return [bearer];
  return {
    ignored: [],
    "optional-ignoring-bad-token": [{}, bearer],
    optional: [{}, bearer],
    required: [bearer],
  }[access.identity];
}

export function quotasOf({ access, limits, errors = [] }: Endpoint): Quota[] {
  const quotas = [
    limits?.byPlayer && { ...limits.byPlayer, per: "player" },
    limits?.byAddress && { ...limits.byAddress, per: "address" },
    ...errors.filter((each) => typeof each !== "string"),
    access.identity === "ignored" ? undefined : { ...LIMITS.botRequests, per: "bot" },
  ];
  return quotas.flatMap((quota) => {
    if (!quota) return [];
    const { name, max, windowMs, per } = quota;
    return [{ name, max, windowMs, per }];
  });
}

/** Every reason that an endpoint may refuse with: its own, and those that `handle` adds. */
export function reasonsOf(endpoint: Endpoint, hasQuery: boolean): Set<Reason> {
  const { method, access, errors = [], peopleOnly } = endpoint;
  const when = (holds: boolean | undefined, ...reasons: Reason[]): Reason[] =>
    holds ? reasons : [];
  return new Set([
    ...errors.filter((each) => typeof each === "string"),
    ...noteOn(endpoint).refusals,
    ...when(hasQuery, "invalid-request"),
    ...when(method === "POST", "invalid-request", "too-large", "too-slow"),
    ...when(access.identity !== "ignored", "storage-unreachable", "storage-full"),
    ...when(["optional", "required"].includes(access.identity), "unauthorized", "wrong-origin"),
    ...when(peopleOnly, "people-only"),
    ...when(quotasOf(endpoint).length > 0, "rate-limited"),
    "internal-error",
    "server-stopping",
  ]);
}
