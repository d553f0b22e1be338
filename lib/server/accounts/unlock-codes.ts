import { createHmac, timingSafeEqual } from "node:crypto";
import { accept, refuse, type Result } from "../../games/result";
import type { ServiceCall } from "../http/endpoint";
import { HOUR_MS } from "../time";

/*
 * Anyone can use up the limits of an email address, by guessing its password or by asking for
 * resets. So every email that the site sends carries an unlock code, such as
 * BKTR-MHXC-PDZF-WGNS-RRCB, and a request with that code is counted apart from the stranger's.
 * The code signs nobody in. It has 80 bits, so wrong tries need no limit that could be used up too.
 */

/** With no digit, no part of an unlock code can be taken for a six-digit code. */
const LETTERS = "BCDFGHKMNPRSTWXZ";
const LENGTH = 20;
/** A code works in the hour it was made and the next two, which is longer than any limit lasts. */
const HOURS_AGO = [0, 1, 2];

/** The current unlock code of an address, in groups of four letters, to put in an email. */
export async function unlockCodeFor(call: ServiceCall, email: string): Promise<string> {
  return (await codeOf(call, email, 0)).replace(/(.{4})(?=.)/g, "$1-");
}

/** Accepts with true for a valid code and with false for no code, and refuses a wrong one. */
export async function checkUnlockCode(
  call: ServiceCall,
  { email, unlockCode }: { email: string; unlockCode?: string },
): Promise<Result<boolean, "wrong-unlock-code">> {
  if (unlockCode === undefined) return accept(false);
  const given = Buffer.from(unlockCode.toUpperCase().replace(/[^A-Z]/g, ""));
  const valid = await Promise.all(HOURS_AGO.map((hours) => codeOf(call, email, hours)));
  const isRight =
    given.length === LENGTH && valid.some((code) => timingSafeEqual(given, Buffer.from(code)));
  return isRight ? accept(true) : refuse("wrong-unlock-code");
}

async function codeOf(call: ServiceCall, email: string, hoursAgo: number): Promise<string> {
  const hour = Math.floor(call.app.time.now() / HOUR_MS) - hoursAgo;
  const bytes = createHmac("sha256", await call.services.secret())
    .update(`unlock ${hour} ${email}`)
    .digest();
  return Array.from(bytes.subarray(0, LENGTH), (byte) => LETTERS[byte % LETTERS.length]).join("");
}
