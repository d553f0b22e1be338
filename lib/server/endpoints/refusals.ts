import type { Refusal } from "../../games/game";
import { MOST } from "../accounts/attempts";
import { RESENDS } from "../accounts/challenges";
import { ENGINE_SECONDS_A_DAY } from "../config";
import type { Endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";
import { dailySearches } from "../thinking/budget";

type Errors = Endpoint["errors"];

export const BY_CODE: Errors = ["room-not-found", { ...LIMITS.wrongCodes, per: "address" }];
export const SEATED: Errors = [...BY_CODE, "not-a-player"];
export const HOSTING: Errors = [...SEATED, "not-the-host", "wrong-phase"];
export const MOVING: Errors = [
  ...SEATED,
  ...(["too-late", "wrong-phase", "game-finished", "not-your-turn"] as const),
];

/** As keys, so that the compiler asks for any that a new game adds. */
const BY_GAMES: { [Reason in Refusal]: Reason } = {
  "wrong-phase": "wrong-phase",
  "not-your-turn": "not-your-turn",
  "invalid-request": "invalid-request",
  "invalid-fleet": "invalid-fleet",
  "cell-already-shot": "cell-already-shot",
  "wrong-shot-count": "wrong-shot-count",
  "cell-taken": "cell-taken",
  "cell-blocked": "cell-blocked",
  "too-late": "too-late",
  "no-token": "no-token",
  "already-sabotaged": "already-sabotaged",
  "duckie-taken": "duckie-taken",
  "lane-taken": "lane-taken",
  "ability-unavailable": "ability-unavailable",
  "option-removed": "option-removed",
};
export const ACTING: Errors = [...MOVING, ...Object.values(BY_GAMES), "nothing-to-claim"];

export const PACKED: Errors = ["pack-not-found", "pack-unsuitable"];

export const OWN_SOLO: Errors = ["match-not-found", "not-a-player"];
export const ANSWERING: Errors = [...OWN_SOLO, "too-late", "wrong-phase", "game-finished"];

export const POSITIONED: Errors = [
  "invalid-position",
  "bot-not-found",
  "game-finished",
  "engine-busy",
  {
    ...dailySearches(ENGINE_SECONDS_A_DAY.own),
    per: "address, and for all callers with no identity together (the site may set another)",
  },
];

const per = "email address";

export const MAILED: Errors = ["mail-unreachable", { ...MOST.mail, per }, { ...RESENDS, per }];
export const NEW_PASSWORD: Errors = ["password-too-short", "password-too-common", "server-busy"];
export const SIGNING_IN: Errors = ["wrong-credentials", "server-busy", { ...MOST["sign-in"], per }];
export const CONFIRMING: Errors = ["wrong-password", "server-busy", { ...MOST.confirmation, per }];
