import type { ScreenModule } from "./contract";
import { entryIn } from "./entry";

type Loader = () => Promise<ScreenModule>;

const duel: Loader = () => import("@/components/versus/room/Duel");

/** Apart from the boxes, as the build makes a copy of a screen for each page that could load it. */
const SCREENS: Readonly<Record<string, Loader>> = {
  fleet: () => import("@/components/fleet/Screen"),
  y: () => import("@/components/y/Screen"),
  "binary-duel": duel,
  "precision-duel": duel,
  sabotage: duel,
  party: () => import("@/components/versus/room/Party"),
  arena: () => import("@/components/arena/Screen"),
};

export function screenLoader(id: string): Loader {
  return entryIn(SCREENS, id);
}
