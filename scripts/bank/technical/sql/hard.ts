import type { Recipe } from "../recipe";

export const hard: Recipe[] = [];
