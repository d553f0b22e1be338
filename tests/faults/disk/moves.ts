import { createHash } from "node:crypto";

/** Every seventh is too large for one page, and does not compress. */
export function moveAt(number: number) {
  const outputLength = number % 7 === 0 ? 6000 : 20;
  const id = createHash("shake256", { outputLength }).update(String(number)).digest("hex");
  return { type: "expired", id, at: number } as const;
}

export const movesUpTo = (last: number) => Array.from({ length: last }, (_, n) => moveAt(n + 1));

/** Adds that move to the one room of these tests. */
export const play = ({ rooms }, number: number) =>
  number === 1
    ? rooms.open("ROOM", moveAt(1))
    : rooms.append("ROOM", number, [moveAt(number)], false);

export const storedMoves = ({ rooms }) => rooms.read("ROOM", 1);
