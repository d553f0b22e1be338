import type { GameParts } from "./contract";
import { findFile } from "./games";

const FILES = import.meta.glob<{ parts: GameParts }>("../*/lazyParts.ts", { eager: true });

/**
 * The parts of a game or a group, which may be none. A game's own screens import their `lazyParts`
 * directly, so that a page on the device carries no other game's.
 */
export function gameParts(id: string): GameParts {
  const parts = findFile(FILES, id)?.parts;
  return { ...parts, ...parts?.modes?.[id] };
}
