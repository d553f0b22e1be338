import type { ScreenModule } from "./contract";
import { requireFile } from "./games";

const SCREENS = import.meta.glob<ScreenModule>("../*/Screen.tsx");

export function screenLoader(gameId: string): () => Promise<ScreenModule> {
  return requireFile(SCREENS, gameId, "Screen.tsx");
}
