import { REFUSALS, type RefusalReason } from "../../games/refusals";
import { ATTEMPT_LIMITS } from "../accounts/attempts";
import { RESEND_LIMIT } from "../accounts/email-codes";
import { GAME_REFUSALS } from "../games/refusals";
import type { Endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";

type Errors = Endpoint["errors"];

export const BY_CODE: Errors = [
  "room-not-found",
  { ...LIMITS.wrongCodesByPlayer, per: "player" },
  { ...LIMITS.wrongCodes, per: "address" },
];
export const SEATED: Errors = [...BY_CODE, "not-a-player"];
export const HOSTING: Errors = [...SEATED, "not-the-host", "wrong-phase"];
export const MOVING: Errors = [
  ...SEATED,
  ...(["too-late", "wrong-phase", "game-finished", "not-your-turn"] as const),
];

const BY_RULES = { ...REFUSALS, ...GAME_REFUSALS };
const BY_GAMES = Object.keys(BY_RULES).filter((key): key is RefusalReason => key in BY_RULES);
export const ACTING: Errors = [...MOVING, ...BY_GAMES, "nothing-to-claim", "cannot-abort"];

export const STORING: Errors = [
  "guest-storage-full",
  { ...LIMITS.storedByPlayer, per: "player" },
  { ...LIMITS.storedByAddress, per: "address" },
];

export const PACKED: Errors = ["pack-not-found", "pack-unsuitable"];

export const OWN_SOLO: Errors = ["match-not-found", "not-a-player"];
export const ANSWERING: Errors = [...OWN_SOLO, "too-late", "wrong-phase", "game-finished"];

const per = "email address";

export const MAILED: Errors = [
  "mail-unreachable",
  { ...ATTEMPT_LIMITS.mail, per },
  { ...RESEND_LIMIT, per },
];
export const NEW_PASSWORD: Errors = ["password-too-short", "password-too-common", "server-busy"];
export const SIGNING_IN: Errors = [
  "wrong-credentials",
  "server-busy",
  { ...ATTEMPT_LIMITS["sign-in"], per },
];
export const CONFIRMING: Errors = [
  "wrong-password",
  "server-busy",
  { ...ATTEMPT_LIMITS.confirmation, per },
];
