import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { GameEntry, GameParts } from "./contract";
import { findFile } from "./games";

const FILES = import.meta.glob<{ parts: GameParts }>("../*/lazyParts.ts", { eager: true });

/** The parts of a game or a group. A game may have none of them. */
export function gameParts(id: string): GameParts {
  const parts = findFile(FILES, id)?.parts;
  return { ...parts, ...parts?.modes?.[id] };
}

/** A game's guide, or its tagline if it has none. */
export function GameGuide({ game }: { game: GameEntry }): ReactNode {
  const { tagline } = useMessages(game.texts);
  const { HowToPlay } = gameParts(game.id);
  return HowToPlay ? <HowToPlay /> : <p>{tagline}</p>;
}
