import * as z from "zod";
import { isBasicKind } from "../../../../games/questions/dealing";
import { PACK_KINDS } from "../../../../games/questions/kinds";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { TRUE_FALSE } from "../answer";
import { problem, type Outcome } from "../finding";
import { fromWeb } from "../text";

/** An option such as 1969 may have lost its quotes. */
const words = z.union([z.string(), z.number().transform(String)]);

function badField({ issues }: z.ZodError): Outcome {
  return problem("bad-field", String(issues[0]?.path[0]));
}

const optionalText = words.nullish().transform((text) => text ?? undefined);
/** A number, or a plain one in quotes as some programs write it. Any other text could be misread. */
const figure = z.union([
  z.number(),
  z
    .string()
    .max(40)
    .regex(/^-?\d+(?:\.(?!\d{3}$)\d+)?$/)
    .transform(Number),
]);
const common = z.object({ text: z.string(), category: optionalText, explanation: optionalText });
const naming = z.union([z.int(), z.string()]);
const choice = common
  .extend({
    options: z.array(words),
    correct: z.union([z.array(naming).max(PACK_LIMITS.options), naming.transform((one) => [one])]),
  })
  .transform(({ correct, ...question }) => ({
    ...question,
    correct: correct.map((one) => placeOf(one, question.options)),
  }));
const number = common.extend({
  value: figure,
  unit: optionalText,
  margin: figure.nullish().transform((margin) => margin ?? undefined),
});

/** The place that an answer names. A string is an option's text or its place; -1 if it is unclear. */
function placeOf(naming: number | string, options: string[]): number {
  if (typeof naming === "number") return naming;
  const byText = options.indexOf(naming);
  const byPlace = /^\d+$/.test(naming) && Number(naming) < options.length ? Number(naming) : -1;
  if (byText < 0 || byPlace < 0) return Math.max(byText, byPlace);
  return byText === byPlace ? byText : -1;
}

export function ownOutcome(item: object): Outcome {
  // An `answer` is taken only as an option's text, since a number there might count from 1.
  const { options, answer }: { options?: unknown; answer?: unknown } = item;
  const place = Array.isArray(options) && typeof answer === "string" ? options.indexOf(answer) : -1;
  const named = {
    ...("question" in item && { text: item.question }),
    ...("tolerance" in item && { margin: item.tolerance }),
    ...(place >= 0 && { correct: place }),
    ...item,
  };
  const kind = PACK_KINDS.find(({ pack }) => pack.marker in item);
  // Other programs write choices and numbers too, so those two are read more leniently.
  const lenient = kind?.name === "number" ? number : choice;
  const parsed = (!kind || isBasicKind(kind.name) ? lenient : kind.pack.schema).safeParse(named);
  return parsed.success ? { draft: parsed.data } : badField(parsed.error);
}

const wordsOrTruth = words.or(z.boolean().transform((holds) => TRUE_FALSE.en[holds ? 0 : 1]));

const triviaItem = z.object({
  type: z.string().nullish(),
  category: wordsOrTruth.nullish(),
  question: z.string(),
  correct_answer: wordsOrTruth,
  incorrect_answers: z.array(wordsOrTruth),
});

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

type Decode = (text: string) => string;

const fromBase64: Decode = (text) =>
  UTF_8.decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
/** Open Trivia DB's older URL encoding writes a space as `+`, and both of them escape a real `+`. */
const fromUrl: Decode = (text) => decodeURIComponent(text.replaceAll("+", " "));

export function isTriviaItem(item: object): boolean {
  return "correct_answer" in item || "incorrect_answers" in item;
}

export function triviaOutcome(item: object): Outcome {
  const parsed = triviaItem.safeParse(item);
  if (!parsed.success) return badField(parsed.error);
  const { type, category, question, correct_answer: right, incorrect_answers: wrong } = parsed.data;
  const texts = decoded([question, category ?? "", right, ...wrong], type);
  if (!texts) return problem("not-a-question");

  const [text = "", label, ...options] = texts;
  const isFalse = options.length === 2 && options.join() === "False,True";
  return {
    draft: {
      text,
      category: label,
      options: isFalse ? options.toReversed() : options,
      correct: [isFalse ? 1 : 0],
    },
  };
}

/** A reply does not say which encoding was asked for, so it is told from the question. */
function decoded(texts: string[], type: string | null | undefined): string[] | null {
  const [question = ""] = texts;
  const attempt = (decode: Decode): string[] | null => {
    try {
      return texts.map(decode);
    } catch {
      return null;
    }
  };
  if (type && ["multiple", "boolean"].map(btoa).includes(type)) return attempt(fromBase64);
  const isBase64 = !type && /^[\w+/]{12,}={0,2}$/.test(question) && attempt(fromBase64);
  if (isBase64) return isBase64;
  const isUrl =
    texts.every((text) => /^[\w.~%+*!'()-]*$/.test(text)) &&
    /%[\dA-F]{2}|[a-z]\+[a-z]{2}/i.test(texts.join(" "));
  return isUrl ? attempt(fromUrl) : texts.map(fromWeb);
}
