import type { ZodType } from "zod";
import type { Game } from "../../games/game";
import type { Messages } from "../../i18n/messages";

/** What the server needs of one game, or of a family of games that share their code. */
export type ServerEntry = {
  games: readonly Game[];
  /** The reasons for which only these games refuse an action. */
  refusals?: {
    statuses: Readonly<Record<string, 400 | 409>>;
    messages: Messages<Record<string, string>>;
  };
  /** By game id. A game with no guide is still in the OpenAPI document, with a state of unknown shape. */
  guides?: Readonly<Record<string, Guide>>;
};

/** What the OpenAPI document tells a bot's author of a game, besides its rules and actions. */
export type Guide = {
  /** How the game is played and won, in Markdown. */
  about: string;
  /** The phases between `waiting` and `finished`. */
  phases: readonly string[];
  /** The reasons for which a match ends, besides the forfeits that every game has. */
  endings: readonly string[];
  /** The schema of what the game's `view` returns. */
  state: ZodType;
};
