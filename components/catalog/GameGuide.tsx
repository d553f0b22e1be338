import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { GameEntry, GameParts } from "./contract";

/** A game's guide, or its tagline if it has none. */
export function GameGuide({ game, parts }: { game: GameEntry; parts: GameParts }): ReactNode {
  const { tagline } = useMessages(game.texts);
  return parts.HowToPlay ? <parts.HowToPlay /> : <p>{tagline}</p>;
}
