// What each pool of workers is sent, and what it answers.
import type { TableChoices } from "../../api/packs";
import type { Locale } from "../../games/game";
import type { Task } from "../../games/thinker";
import type { ReadPack } from "../../questions/packs/read";
import type { Pool } from "./pool";

type Action = { type: string };

export type SearchPool = Pool<Task, Action>;
/** Rooms and callers of the engine's routes have a pool each, so neither waits for the other. */
export type SearchPools = { rooms: SearchPool; callers: SearchPool };

export type SearchRequest = Task & { requestId?: string };
/** A search's result, with details for the main thread to log, so that no two lines can mix. */
export type SearchReport = { action: Action; requestId?: string; worker: number; ms: number };

/** Verifies the password against `hash`, or makes a new hash if there is none. */
export type HashTask = { password: string; hash?: string; budgetMs: number };
export type HashPool = Pool<HashTask, string>;

/** Parses an uploaded file of questions. */
export type ReadTask = {
  bytes: Uint8Array;
  locale: Locale;
  choices: TableChoices;
  budgetMs: number;
};
export type PackFilePool = Pool<ReadTask, ReadPack>;
