import type { ComponentType } from "react";
import type { ReviewProps } from "./contract";

type Loader = () => Promise<{ default: ComponentType<ReviewProps> }>;

/** One for each game in `REVIEWED`. */
const REVIEWS: Readonly<Record<string, Loader>> = {
  fleet: () => import("@/components/fleet/review/Review"),
  y: () => import("@/components/y/review/Review"),
};

export function reviewLoader(id: string): Loader {
  const loader = REVIEWS[id];
  if (!loader) throw new Error(`This release has no review of ${id}`);
  return loader;
}
