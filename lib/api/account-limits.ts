export const LEAST_PASSWORD_CHARACTERS = 8;
export const MAX_PASSWORD_UNITS = 256;
export const CODE_LASTS_MS = 10 * 60_000;
export const RESEND_AFTER_MS = 60_000;
