import * as z from "zod";
import { DIFFICULTIES, TECHNICAL_TOPICS } from "../games/questions/dealing";
import { exhibits } from "../games/questions/choice";
import { wording, type Wording } from "../games/questions/kind";

/**
 * How the build tells a right option from a wrong one.
 * - `result`: it is what the code gives.
 * - `gap`: written at the `___` of the code, it makes the code give `values.goal`.
 * - `match`, `mismatch`: the regular expression accepts it, or refuses it.
 * - `source`: a published package says so.
 */
const proof = z.enum(["result", "gap", "match", "mismatch", "source"]);

const instance = z.object({
  snippet: z.string().optional(),
  tables: exhibits.shape.tables,
  /** JavaScript that works the answer out, where the snippet cannot be run. It is never dealt. */
  program: z.string().optional(),
  /** What stands at each `{name}` of the template's wordings. */
  values: z.record(z.string(), z.union([z.string(), z.number(), wording])).optional(),
  /** The right one is first. */
  options: z.tuple([z.string(), z.string(), z.string(), z.string()]),
});

/** One idea and its wording, with the questions that were made from it. */
const template = z.object({
  id: z.string(),
  topic: z.enum(TECHNICAL_TOPICS),
  difficulty: z.enum(DIFFICULTIES),
  language: exhibits.shape.snippet.unwrap().shape.language,
  proof,
  text: wording,
  explanation: wording,
  instances: z.array(instance),
});

export const storedTemplates = z.array(template);

export type Template = z.infer<typeof template>;
export type Instance = z.infer<typeof instance>;

/** Fills a wording's slots, `{answer}` among them. Braces that name no value are code, and stay. */
export function worded(text: Wording, { values, options }: Instance): Wording {
  const slots = new Map(Object.entries(values ?? {})).set("answer", options[0]);
  const fill = (words: string, locale: keyof Wording): string =>
    words.replace(/\{([a-z]+)\}/gi, (whole, name: string) => {
      const value = slots.get(name) ?? whole;
      return typeof value === "object" ? fill(value[locale], locale) : String(value);
    });
  return { en: fill(text.en, "en"), es: fill(text.es, "es") };
}
