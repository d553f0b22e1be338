import { packKindOf, type PackQuestion } from "../../../games/questions/kinds";
import { number, type PackNumber } from "../../../games/questions/number";
import { PACK_LIMITS, tidy } from "../../../games/questions/pack-limits";
import { sortedOptions } from "../../../games/questions/pack-options";
import { plainSpelling } from "../../../games/questions/spelling";
import type { PackTyped } from "../../../games/questions/typed";
import { placeOfLetter } from "../letters";
import { problem, type Flaw } from "./finding";
import { clipped, folded } from "./text";

type Refused = { problem: Flaw };
type WithOptions = Extract<PackQuestion, { options: string[] }>;

type Check = { asWritten: boolean; notes: Flaw[] };

/**
 * Makes a question of a reader's draft, or says what is wrong with it. What a question can do
 * without, such as the end of a long explanation, is dropped with a note.
 */
export function checked(
  draft: PackQuestion,
  asWritten = false,
): { question: PackQuestion; notes: Flaw[] } | Refused {
  const notes: Flaw[] = [];
  const text = composed(draft.text);
  if (text === "") return problem("no-text");
  if (text.length > PACK_LIMITS.text) return problem("long-text", String(PACK_LIMITS.text));
  const answer = answerOf(draft, { asWritten, notes });
  if ("problem" in answer) return answer;

  const optionalText = (given: string | undefined, most: number, cause: Flaw["cause"]): string => {
    const text = composed(given ?? "");
    if (text.length > most) notes.push({ cause, value: String(most) });
    return clipped(text, most);
  };
  const category = optionalText(draft.category, PACK_LIMITS.label, "long-category");
  const explanation = optionalText(draft.explanation, PACK_LIMITS.text, "long-explanation");
  const [picture, seconds] = [pictureOf(draft, notes), secondsOf(draft, notes)];
  const question = {
    text,
    ...(category && { category }),
    ...(explanation && { explanation }),
    ...(picture && { picture }),
    ...(seconds && { seconds }),
    ...answer,
  };
  const parsed = packKindOf(question).pack.schema.safeParse(question);
  return parsed.success ? { question: parsed.data, notes } : problem("not-a-question");
}

type Answer<Question = PackQuestion> = Question extends unknown ? Omit<Question, "text"> : never;

function answerOf(draft: PackQuestion, check: Check): Answer | Refused {
  if ("options" in draft) return optionsOf(draft, check);
  if ("accepted" in draft) return typedOf(draft);
  if ("value" in draft) return numberOf(draft);
  const items = listOf(draft.order, check);
  if ("problem" in items) return items;
  return new Set(items).size < 2 ? problem("few-options") : { order: items };
}

function optionsOf(draft: WithOptions, check: Check): Answer<WithOptions> | Refused {
  const options = listOf(draft.options, check);
  if ("problem" in options) return options;
  if ("poll" in draft) return { options, poll: true };
  const correct = [...new Set(draft.correct)];
  if (correct.length === 0) return problem("no-answer");
  if (correct.some((place) => options[place] === undefined)) return problem("bad-place");
  const { right, wrong } = sortedOptions({ options, correct });
  const isOpen = right.length > 1 && !check.asWritten;
  if (("all" in draft && draft.all) || (isOpen && ASKS_FOR_ALL.test(folded(draft.text))))
    return { options, correct, all: true };
  if (wrong.length === 0) return problem("no-wrong");
  if (isOpen) check.notes.push({ cause: "any-one" });
  return { options, correct };
}

/** It is tried on text in lower case and with no accents. */
const ASKS_FOR_ALL = new RegExp(
  [
    /\b(?:select|choose|check|tick|mark|pick|identify|circle|click) (?:all|every|each|both|(?:the )?(?:two|three|four|five|[2-5]))\b/,
    /\b(?:that|which) apply\b|\bwhich (?:two|three|four|[2-4])\b/,
    /\b(?:select|choose|check|tick|mark|pick) (?:one or more|more than one|the (?:correct|right|true) (?:answers|options|statements|ones))\b/,
    /\((?:multiple|several|two|three|[2-5]) (?:correct |right )?(?:answers|options)\)/,
    /\b(?:mar(?:ca|que|car|cad)|(?:seleccion|senal|identific)(?:a|e|ar|ad)|indi(?:ca|que|car|cad)|eli(?:ge|ja)|elegi[rd]|esco(?:ge|ja|ger|ged)) (?:tod[oa]s?|cada|amb[oa]s|vari[oa]s|aquell[oa]s|una o (?:mas|varias)|mas de una|l[oa]s (?:que|(?:\w+ )?(?:correct|verdader|ciert)[oa]s)|(?:l[oa]s )?(?:dos|tres|cuatro|cinco|[2-5]))\b/,
    /\btod[oa]s l[oa]s que (?:correspondan|apliquen|procedan)\b/,
    /\((?:respuesta multiple|multirrespuesta|(?:varias|dos|tres|[2-5]) (?:respuestas|opciones)(?: correctas)?)\)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** The options of a question, or the items to put in order. */
function listOf(given: string[], { asWritten, notes }: Check): string[] | Refused {
  const { option: longest, options: most } = PACK_LIMITS;
  if (given.length > most) return problem("many-options", String(most));
  if (given.length < 2) return problem("few-options");
  const whole = given.map(composed);
  const bare = asWritten ? null : withoutLetters(whole);
  if (bare) notes.push({ cause: "letters" });
  const texts = bare ?? whole;
  if (texts.includes("")) return problem("empty-option");
  if (texts.some(({ length }) => length > longest)) return problem("long-option", `${longest}`);
  return texts;
}

const LETTERED = /^\(?([a-l]|\d\d?)(?:(?:\.-|[.)])\s+|(?<=[a-l])(?:\.-|\)|: )\s*(?=[\p{L}\d¿]))/iu;

/** The options without their "A) ", "B) " or "1. ", "2. ". Null unless each has the next one. */
function withoutLetters(options: string[]): string[] | null {
  const isInSequence = options.every((option, place) => {
    const mark = LETTERED.exec(option)?.[1];
    return mark && (Number(mark) === place + 1 || placeOfLetter(mark) === place);
  });
  return isInSequence ? options.map((option) => option.replace(LETTERED, "")) : null;
}

function typedOf({ accepted: given, exact }: PackTyped): Answer<PackTyped> | Refused {
  const { typed: longest, options: most } = PACK_LIMITS;
  const all = given.map(composed).filter(Boolean);
  if (all.length === 0) return problem("no-answer");
  if (all.some(({ length }) => length > longest)) return problem("long-typed", String(longest));
  // Files made for stricter programs list a word with and without its capital and its accents.
  const accepted =
    all.length > most
      ? [
          ...new Map(all.toReversed().map((text) => [plainSpelling(text, exact), text])).values(),
        ].reverse()
      : all;
  if (accepted.length > most) return problem("many-typed", String(most));
  return { accepted, ...(exact && { exact }) };
}

function numberOf({ value, margin, unit: given = "" }: PackNumber): Answer<PackNumber> | Refused {
  const { shape } = number.pack.schema;
  const unit = composed(given);
  if (!shape.value.safeParse(value).success) return problem("bad-number", String(value));
  if (!shape.margin.safeParse(margin).success) return problem("bad-margin", String(margin));
  if (unit.length > PACK_LIMITS.label) return problem("long-unit", String(PACK_LIMITS.label));
  return { value: value || 0, ...(unit && { unit }), ...(margin !== undefined && { margin }) };
}

/** Many programs write a time of 0 for a question that has none of its own. */
export function secondsOf({ seconds }: { seconds?: number }, notes: Flaw[]): number | undefined {
  if (!seconds) return undefined;
  const { leastSeconds: least, seconds: most } = PACK_LIMITS;
  const kept = Math.min(Math.max(Math.round(seconds), least), most);
  if (kept !== Math.round(seconds)) notes.push({ cause: "time-changed", value: String(kept) });
  return kept;
}

/** What a file of each type of picture begins with. A file's name, or its own word, may be wrong. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
};

type Picture = PackQuestion["picture"];

export function pictureOf({ picture }: { picture?: Picture }, notes: Flaw[]): Picture {
  if (!picture) return undefined;
  const [start] = /^data:[^,]{0,100},/i.exec(picture.url) ?? [];
  const base64 = start ? picture.url.slice(start.length).replace(/\s+/g, "") : "";
  const bytes = /^[a-z\d+/]{16}[a-z\d+/]*={0,2}$/i.test(base64) ? atob(base64.slice(0, 16)) : "";
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(bytes)) ?? [];
  if (!type) {
    notes.push(
      start ? { cause: "picture-type" } : { cause: "outside-picture", value: picture.url },
    );
    return undefined;
  }
  const alt = clipped(composed(picture.alt), PACK_LIMITS.option);
  return { url: `data:image/${type};base64,${base64}`, alt };
}

/** A Mac may save `é` as two characters. Sorting a long run of accents takes quadratic time. */
function composed(given: string): string {
  const text = tidy(given);
  return text.length > 2 * PACK_LIMITS.text ? text : text.normalize();
}
