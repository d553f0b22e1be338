import type { Seat } from "@/lib/games/game";
import { UNKNOWN_NAME } from "@/lib/games/y/ygn/record";
import { COLOUR_NAMES } from "../listing";

/** Null for a name that says no more than the seat's colour, which then follows the language. */
export function givenName(name: string, seat: Seat): string | null {
  const colours = Object.values(COLOUR_NAMES).map((each) => each[seat]);
  return ["", UNKNOWN_NAME, ...colours].includes(name.trim()) ? null : name;
}
