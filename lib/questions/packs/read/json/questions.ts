import * as z from "zod";
import { PACK_KINDS, type PackKind, type PackQuestion } from "../../../../games/questions/kinds";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { TRUE_FALSE } from "../answer";
import { problem, type Flaw, type Outcome } from "../finding";
import { fromWeb } from "../text";

/** An option such as 1969 may have lost its quotes. */
const words = z.union([z.string(), z.number().transform(String)]);

function badField({ issues }: z.ZodError): { problem: Flaw } {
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
const optionalFigure = figure.nullish().transform((value) => value ?? undefined);
const picture = z.union([
  z.object({ url: z.string(), alt: optionalText.transform((alt) => alt ?? "") }),
  z.string().transform((url) => (url ? { url, alt: "" } : undefined)),
]);
const common = z.object({
  text: z.string(),
  category: optionalText,
  explanation: optionalText,
  seconds: optionalFigure,
  picture: picture.nullish().transform((given) => given ?? undefined),
});
const naming = z.union([z.int(), z.string()]);
const marked = common.extend({
  options: z.array(words),
  correct: z.union([z.array(naming).max(PACK_LIMITS.options), naming.transform((one) => [one])]),
});

function withPlaces<Question extends z.infer<typeof marked>>(
  question: Question,
): Omit<Question, "correct"> & { correct: number[] } {
  return { ...question, correct: question.correct.map((one) => placeOf(one, question.options)) };
}

/** People and other programs write this JSON too, so each kind is read leniently and checked later. */
const KINDS: Record<PackKind["name"], z.ZodType<PackQuestion>> = {
  choice: marked.transform(withPlaces),
  select: marked.extend({ all: z.literal(true) }).transform(withPlaces),
  poll: common.extend({ options: z.array(words), poll: z.literal(true) }),
  number: common.extend({ value: figure, unit: optionalText, margin: optionalFigure }),
  typed: common.extend({
    accepted: z.union([z.array(words), words.transform((one) => [one])]),
    exact: z.literal(true).optional(),
  }),
  order: common.extend({ order: z.array(words) }),
};

/** The fields that can be shown in the editor, of an item in which another is wrong or missing. */
const understood = z.object({
  text: z.string().optional().catch(undefined),
  category: optionalText.catch(undefined),
  explanation: optionalText.catch(undefined),
  options: z.array(words).optional().catch(undefined),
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
  // Some programs write every field of every kind, and leave those that do not apply null or false.
  const given = Object.entries(item).filter(([, value]) => value !== null && value !== false);
  const named = {
    ...("question" in item && { text: item.question }),
    ...("tolerance" in item && { margin: item.tolerance }),
    ...("image" in item && { picture: item.image }),
    ...(place >= 0 && { correct: place }),
    ...Object.fromEntries(given),
  };
  const kind = PACK_KINDS.find(({ pack }) => pack.marker in named)?.name ?? "choice";
  const parsed = KINDS[kind].safeParse(named);
  if (!parsed.success) return { ...badField(parsed.error), understood: understood.parse(named) };
  return { draft: parsed.data, asWritten: "text" in item };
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
