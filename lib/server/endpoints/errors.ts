// Lists for an endpoint's `errors`, where several endpoints refuse for the same reasons.
import { REFUSALS, type RefusalReason } from "../../games/result";
import { ATTEMPT_LIMITS } from "../accounts/attempts";
import { RESEND_LIMIT } from "../accounts/email-codes";
import { GAME_REFUSALS } from "../games/catalog";
import type { Endpoint } from "../http/endpoint";
import { LIMITS } from "../limits";

type Errors = NonNullable<Endpoint["errors"]>;

export const ROOM_CODE_ERRORS: Errors = [
  "room-not-found",
  { ...LIMITS.wrongCodesByPlayer, per: "player" },
  { ...LIMITS.wrongCodes, per: "address" },
];
export const PLAYER_ERRORS: Errors = [...ROOM_CODE_ERRORS, "not-a-player"];
export const HOST_ERRORS: Errors = [...PLAYER_ERRORS, "not-the-host", "wrong-phase"];
export const TURN_ERRORS: Errors = [
  ...PLAYER_ERRORS,
  ...(["too-late", "wrong-phase", "game-finished", "not-your-turn"] as const),
];

const BY_ANY_GAME = { ...REFUSALS, ...GAME_REFUSALS };
const GAME_REASONS = Object.keys(BY_ANY_GAME).filter(
  (key): key is RefusalReason => key in BY_ANY_GAME,
);
export const ACTION_ERRORS: Errors = [
  ...TURN_ERRORS,
  ...GAME_REASONS,
  "nothing-to-claim",
  "cannot-abort",
];

export const QUOTA_ERRORS: Errors = [
  "guest-storage-full",
  { ...LIMITS.storedByPlayer, per: "player" },
  { ...LIMITS.storedByAddress, per: "address" },
];

export const PICTURE_ERRORS: Errors = [
  "not-a-picture",
  "picture-too-large",
  "picture-not-found",
  "picture-quota",
  "guest-storage-full",
  { ...LIMITS.pictureKbByPlayer, per: "player" },
  { ...LIMITS.pictureKbByAddress, per: "address" },
];

export const PACK_ERRORS: Errors = ["pack-not-found", "pack-unsuitable"];

export const SOLO_ERRORS: Errors = ["match-not-found", "not-a-player"];
export const ANSWER_ERRORS: Errors = [...SOLO_ERRORS, "too-late", "wrong-phase", "game-finished"];

const per = "email address";

export const MAIL_ERRORS: Errors = [
  "mail-unreachable",
  { ...ATTEMPT_LIMITS.mail, per },
  { ...RESEND_LIMIT, per },
];
export const NEW_PASSWORD_ERRORS: Errors = [
  "password-too-short",
  "password-too-common",
  "server-busy",
];
export const SIGN_IN_ERRORS: Errors = [
  "wrong-credentials",
  "server-busy",
  { ...ATTEMPT_LIMITS["sign-in"], per },
];
export const PASSWORD_CHECK_ERRORS: Errors = [
  "wrong-password",
  "server-busy",
  { ...ATTEMPT_LIMITS.confirmation, per },
];
