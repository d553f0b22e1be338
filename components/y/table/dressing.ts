import type { ReactNode } from "react";
import type { SoundRecipe } from "@/lib/client/sound";
import type { Scene } from "../board/scene";
import type { Sample } from "../Legend";

/** What a variant changes at the table. A part that is missing stays as in the classic game. */
export type Dressing = {
  readonly scene: Scene;
  /** Its name and its rule, with the other rules in force. */
  readonly terms: ReactNode;
  readonly legend: readonly Sample[];
  /** What has just happened, and what this turn holds. */
  readonly news: ReactNode;
  /** The coin or the die, which is seen to fall if the last move is `fresh`. */
  readonly token: ((fresh: boolean) => ReactNode) | undefined;
  /** The stones that this turn has left. */
  readonly tray: ReactNode;
  readonly turns: ReactNode;
  readonly ending: string | undefined;
  /** Of the last move. */
  readonly sound: SoundRecipe | undefined;
};
