import { MAX_NAME_LENGTH, oneLine, readName } from "@/lib/api/name";
import type { Seat } from "@/lib/games/game";
import { UNKNOWN_NAME } from "@/lib/games/y/ygn/record";
import { COLOUR_NAMES } from "..";

/**
 * A player's name from a YGN, cut to fit the rule for names. It is null if the name is unknown or
 * is just the seat's colour, so that the screen can show the colour in the reader's language.
 */
export function givenName(written: string, seat: Seat): string | null {
  const name = readName([...oneLine(written)].slice(0, MAX_NAME_LENGTH).join(""));
  const colours = Object.values(COLOUR_NAMES).map((each) => each[seat]);
  return [UNKNOWN_NAME, ...colours].includes(name ?? UNKNOWN_NAME) ? null : name;
}
