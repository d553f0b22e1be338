import type { ComponentType, ReactNode } from "react";
import type { GameParts } from "@/components/catalog/contract";
import { gameInfo } from "@/components/catalog/games";
import { Loading } from "@/components/ui/Notice";
import { useLocalRoom, type GameErrors } from "@/hooks/useLocalRoom";
import type { Game } from "@/lib/games/game";
import { GameFrame } from "./GameFrame";
import type { GameScreenProps } from "@/lib/client/session";

type Props = {
  game: Game;
  errors: GameErrors;
  parts: GameParts;
  Screen: ComponentType<GameScreenProps>;
  /** Starts the computer's worker, in a game with `thinkingMs`. */
  spawn?(): Worker;
  shared: boolean;
};

/** A match with no server. A game's `OnDevice` renders this with its own rules and screen. */
export function DeviceGame({ game, errors, parts, Screen, spawn, shared }: Props): ReactNode {
  const session = useLocalRoom(game, errors, shared, gameInfo(game.id).passAndPlay, spawn);
  return session ? (
    <GameFrame session={session} screen={{ default: Screen }} parts={parts} connection="live" />
  ) : (
    <Loading />
  );
}
