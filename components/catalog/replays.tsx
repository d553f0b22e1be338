import type { Replayer } from "./contract";
import { findFile } from "./games";
import { screenLoader } from "./screens";

const REPLAYS = import.meta.glob<{ replay: Partial<Replayer> }>("../*/replay.{ts,tsx}");

export async function loadReplayer(gameId: string): Promise<Replayer> {
  const own = (await findFile(REPLAYS, gameId)?.())?.replay;
  return {
    Screen: own?.Screen ?? (await loadGameScreen(gameId)),
    stepsOf: own?.stepsOf ?? ((frames) => frames),
    pauseMs: own?.pauseMs ?? (() => 1000),
  };
}

async function loadGameScreen(gameId: string): Promise<Replayer["Screen"]> {
  const { default: Screen } = await screenLoader(gameId)();
  return function GameScreen({ session }) {
    return <Screen session={session} />;
  };
}
