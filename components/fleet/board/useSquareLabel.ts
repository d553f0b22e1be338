import { useMessages } from "@/hooks/useMessages";
import { SHIPS } from "@/lib/games/fleet/ships";
import { chartTexts } from "@/lib/i18n/fleet";
import { cellName } from "./coordinates";
import type { Square } from "./waters";

export function useSquareLabel(): (square: Square) => string {
  const t = useMessages(chartTexts);
  return ({ cell, mark, shipId, last }) =>
    [cellName(cell), shipId && SHIPS[shipId].name, t.marks[mark], last && t.lastShot]
      .filter(Boolean)
      .join(", ");
}
