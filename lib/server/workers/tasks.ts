import type { Locale } from "../../games/game";
import type { ReadPack } from "../../questions/packs/read";
import type { Pool } from "./pool";

export type ReadTask = { bytes: Uint8Array; locale: Locale; budgetMs: number };

/** Reads question files off the request thread, where a large one would stall every game. */
export type PackFilePool = Pool<ReadTask, ReadPack>;
