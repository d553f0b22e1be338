import type { ComponentType } from "react";
import type { ReviewProps } from "./contract";
import { requireFile } from "./games";

type ReviewModule = { default: ComponentType<ReviewProps> };

const REVIEWS = import.meta.glob<ReviewModule>("../*/review/Review.tsx");

export function reviewLoader(gameId: string): () => Promise<ReviewModule> {
  return requireFile(REVIEWS, gameId, "review/Review.tsx");
}
