import { useCallback, type ComponentType, type ReactNode } from "react";
import { DefaultArt } from "@/components/home/DefaultArt";
import { useLoaded } from "@/hooks/useLoaded";
import { findFile } from "./games";

type ArtModule = { GameArt: ComponentType<{ className: string }> };

const ART = import.meta.glob<ArtModule>("../*/art/GameArt.tsx");

/** A game's picture, for a page that learns its game in the browser. The others use `pictureOf`. */
export function LazyArt({ gameId }: { gameId: string }): ReactNode {
  const art = useLoaded(
    useCallback(async () => findFile(ART, gameId)?.() ?? { GameArt: DefaultArt }, [gameId]),
  );
  return art && <art.GameArt className="size-full" />;
}
