import type { Recipe } from "../recipe";

export const medium: Recipe[] = [];
