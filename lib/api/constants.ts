// What both the pages and the server need at run time. It is apart from the schemas, so that a page
// can import it without loading zod.

export const LEAST_PASSWORD_CHARACTERS = 8;
/** Counted in UTF-16 code units. */
export const MAX_PASSWORD_UNITS = 256;

/** How long a mailed code works, and how soon another may be asked for. */
export const CODE_LASTS_MS = 10 * 60_000;
export const RESEND_AFTER_MS = 60_000;

/** How many rooms one request may follow. */
export const MAX_FOLLOWED_ROOMS = 10;

/** Why a player may report a built-in question. */
export const REPORT_REASONS = ["wrong", "outdated", "offensive", "other"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];
export const REPORT_NOTE_LENGTH = 300;

/**
 * The app's pages send their own origin in this header, because a proxy may rewrite `Host` without
 * saying so. No other site's page can send it: the API's answer to a preflight does not allow it.
 */
export const PAGE_ORIGIN_HEADER = "x-sobremesa-origin";
