// Only the server imports this file, so the pictures add nothing to a page's scripts.

import type { ComponentType, ReactNode } from "react";
import { DefaultArt } from "@/components/home/DefaultArt";
import type { Prerendered } from "./contract";
import { findFile } from "./games";

type ArtModule = { GameArt: ComponentType<{ className: string }> };

const ART = import.meta.glob<ArtModule>("../*/art/GameArt.tsx", { eager: true });
const FILES = import.meta.glob<{ prerendered: Prerendered }>("../*/prerendered.{ts,tsx}", {
  eager: true,
});

/** The picture of a game or a group, which fills its frame. */
export function pictureOf(id: string): ReactNode {
  const Art = findFile(ART, id)?.GameArt ?? DefaultArt;
  return <Art className="size-full" />;
}

export function prerenderedOf(id: string): Prerendered {
  return findFile(FILES, id)?.prerendered ?? {};
}
