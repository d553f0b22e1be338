import { catalog } from "@/lib/server/games/catalog";
import { nim } from "../example/nim";
import { lowest } from "./lowest";

/** The product's games, and two that only the tests have. */
export const testCatalog = [...catalog, lowest, nim];
