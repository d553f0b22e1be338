import * as z from "zod";
import { problem, type Outcome } from "../finding";
import { fromWeb } from "../text";
import { TRUE_FALSE } from "../truth";
import { badField, words } from "./fields";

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
/** Its older URL encoding writes a space as `+`, and neither leaves a real `+` bare. */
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
