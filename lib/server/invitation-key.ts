import { timingSafeEqual } from "node:crypto";
import { signature } from "./identity/tokens";

/**
 * The key in an invitation's link is 32 hexadecimal digits: a short hash of the room's id (its
 * mark), then a signature of that mark and the code. So a forged key is detected without reading
 * any room, and a real one does not fit a later room with the same code. Nothing is stored.
 */
const KEY = /^[0-9a-f]{32}$/;
const MARK_DIGITS = 8;
const SIGNATURE_DIGITS = 24;

/** A room, or anything else that people enter by a code. No two ever have the same `id`. */
type Place = { code: string; id: string };

export function keyFor({ code, id }: Place, secret: string): string {
  const mark = signature(`invitation mark ${id}`, secret, "hex").slice(0, MARK_DIGITS);
  return signed(mark, code, secret);
}

/** Whether this site made the key for some place with that code, which may since have closed. */
export function isGenuine(key: string, code: string, secret: string): boolean {
  if (!KEY.test(key)) return false;
  const expected = signed(key.slice(0, MARK_DIGITS), code, secret);
  return timingSafeEqual(Buffer.from(key), Buffer.from(expected));
}

function signed(mark: string, code: string, secret: string): string {
  const whole = signature(`invitation key ${code} ${mark}`, secret, "hex");
  return mark + whole.slice(0, SIGNATURE_DIGITS);
}
