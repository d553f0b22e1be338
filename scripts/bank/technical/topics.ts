import type { Difficulty, TechnicalTopic } from "../../../lib/games/questions/dealing";
import type { Template } from "../../../lib/questions/template";
import * as bits from "./bits";
import * as javascript from "./javascript";
import { EXPRESSION, LAST_LINE, RETURNS, type Recipe } from "./recipe";
import * as regex from "./regex";
import * as sql from "./sql";
import * as web from "./web";

/** A topic's recipes, and the language and the text of those that name none. */
type Topic = Pick<Template, "language" | "text"> & { recipes: Record<Difficulty, Recipe[]> };

export const TOPICS: Record<TechnicalTopic, Topic> = {
  javascript: { language: "javascript", text: LAST_LINE, recipes: javascript },
  sql: { language: "sql", text: RETURNS, recipes: sql },
  regex: { language: "javascript", text: LAST_LINE, recipes: regex },
  bits: { language: "javascript", text: EXPRESSION, recipes: bits },
  web: { language: "javascript", text: LAST_LINE, recipes: web },
};
