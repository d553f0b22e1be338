import type { ZodType } from "zod";
import type { Term } from "./term";

/** A heading of the document, and the routes under it. */
export type Topic = {
  name: string;
  description: string;
  paths: RegExp;
  /** Describes the parameters that only these paths have. */
  params?: Readonly<Record<string, string>>;
};

/** What a bot's author must know of a game, beyond the schemas of its rules and actions. */
export type Guide = {
  /** How it is played and won, in Markdown. */
  about: string;
  /** Those between `waiting` and `finished`. */
  phases: readonly string[];
  /** Why a match may end, besides the forfeits that every game has. */
  endings: readonly string[];
  /** The game's own view. */
  state: ZodType;
  terms?: readonly Term[];
  /** Where it has routes of its own. */
  topic?: Topic;
};
