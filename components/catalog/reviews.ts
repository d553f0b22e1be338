import type { ComponentType } from "react";
import type { ReviewProps } from "./contract";
import { entryIn } from "./entry";

type Loader = () => Promise<{ default: ComponentType<ReviewProps> }>;

/** One for each game in `REVIEWED`. */
const REVIEWS: Readonly<Record<string, Loader>> = {
  fleet: () => import("@/components/fleet/review/Review"),
  y: () => import("@/components/y/review/Review"),
};

export function reviewLoader(id: string): Loader {
  return entryIn(REVIEWS, id);
}
