import type { Locale } from "../../../../games/game";
import type { PackChoice } from "../../../../games/questions/choice";
import type { PackedBase } from "../../../../games/questions/kind";
import type { PackQuestion } from "../../../../games/questions/kinds";
import { letterOf } from "../../letters";
import { namingsOf, truthChoice, truthOf, withoutGaps } from "../answer";
import { problem, type Finding, type Flaw, type Outcome, type Way } from "../finding";
import { unindented, type Line, type SavedLine } from "../text";
import { blocksOf, type Block } from "./blocks";
import { sectionsOf, type KeyEntry } from "./key";
import { ANSWER, CARD, filledLines, NUMBERING, optionIn, touches } from "./lines";

const LINES_A_QUESTION = 6;

/** One line of up to ten words, and not a sentence, a sum or code. */
const HEADING =
  /^(?!(?:\S+ ){10})(?:[\p{L}\p{M}\d\s#*_"'“”«».,:&/ºª°–—-]|(?<= )\(|\)){1,100}(?<![.:,])$/u;

/** A paragraph that is a numbered list, and not a question with a number. */
const LIST = /^1[.)] .*\n *2[.)] /;

/** What may be a question. With no options and no answer it is stray text, unless a key has one. */
type Item = Line &
  Partial<Pick<Block, "options" | "answer" | "explanation">> & {
    isTitle?: boolean;
    notes?: Flaw[];
  };

/** Estimates how many lines are in Aiken's format. One alone, such as `A. 2,5`, could be CSV too. */
export function aikenSigns(sample: string): number {
  const lines = sample
    .replace(CARD, "$1Answer: ")
    .split("\n")
    .flatMap((line) => line.replaceAll("**", "").trim() || []);
  const placeAt = (at: number): number => optionIn(lines[at]).place;
  const lettered = lines.filter((_, at) => placeAt(at) === 0 && placeAt(at + 1) === 1);
  const numbered = lines.filter((line, at) => NUMBERING.test(line) && placeAt(at + 1) === 0);
  const answered = lines.filter((line) => ANSWER.test(line));
  return lettered.length + Math.max(answered.length, numbered.length) * LINES_A_QUESTION;
}

export function* readAiken(text: string, locale: Locale): Generator<Finding> {
  let isFirst = true;
  for (const { lines, key } of sectionsOf(filledLines(text))) {
    const items = [...blocksOf(lines)].flatMap(itemsOf);
    const entries = entriesByItem(items, key);
    for (const item of items) {
      const { line, text, isTitle } = item;
      if (isTitle && isFirst) {
        yield { line, title: text.replace(/^#+ /, "") };
        yield { line, note: { cause: "title" } };
      } else yield { line, source: sourceOf(item), ...outcomeOf(item, entries.get(item), locale) };
      isFirst = false;
    }
    const used = new Set(entries.values());
    for (const { line, number } of key.filter((entry) => !used.has(entry)))
      yield { line, note: { cause: "unmatched-key", value: String(number) } };
  }
}

/** A block's question, after whatever comes before it that is not its text. */
function itemsOf({ stem, options, answer, explanation, unread }: Block): Item[] {
  const paragraphs = paragraphsOf(stem);
  const start = options[0] ?? answer;
  if (!start) return paragraphs;
  const own = paragraphs.splice(questionStart(paragraphs));
  const text = own.map((each) => each.text).join("\n\n");
  const notes: Flaw[] = own.length > 1 && !NUMBERING.test(text) ? [{ cause: "paragraphs" }] : [];
  return [
    ...paragraphs.map((each) => ({
      ...each,
      isTitle: !/[?\n]/.test(each.text) && !NUMBERING.test(each.text),
    })),
    { line: (own[0] ?? start).line, text, options, answer, explanation, notes },
    ...paragraphsOf(unread),
  ];
}

/** Lines keep their indentation, as they may be code, less what the first of them all has. */
function paragraphsOf(lines: SavedLine[]): Line[] {
  const paragraphs: Line[] = [];
  for (const [index, line] of lines.entries()) {
    const last = paragraphs.at(-1);
    const text = unindented(
      line.indent + line.text,
      line.isCode ? line.indent : (lines[0]?.indent ?? ""),
    );
    if (last && (line.isCode || touches(lines[index - 1], line))) last.text += `\n${text}`;
    else paragraphs.push({ line: line.line, text });
  }
  return paragraphs;
}

/**
 * Which of the paragraphs before some options begins their question. One with a number does, unless
 * it is an item of a list. Otherwise they all count, but for headings and for a question that was
 * given no options.
 */
function questionStart(paragraphs: Line[]): number {
  const texts = paragraphs.map(({ text }) => text.trimStart());
  const last = texts.length - 1;
  const numbered = texts.findLastIndex((text) => NUMBERING.test(text) && !LIST.test(text));
  if (numbered >= 0 && (numbered === last || !isInList(texts, numbered))) return numbered;
  const asks = (text = ""): boolean => text.endsWith("?");
  const from = asks(texts[last]) ? texts.slice(0, last).findLastIndex(asks) + 1 : 0;
  return texts.findIndex(
    (text, at) => at === last || (at >= from && (text.includes("\n") || !HEADING.test(text))),
  );
}

/** Whether a numbered paragraph is part of a list that a question's own words lead in to. */
function isInList(texts: string[], at: number): boolean {
  const first = texts.findIndex((text) => NUMBERING.test(text));
  const lead = texts[first - 1];
  return lead !== undefined && first < at && !HEADING.test(lead);
}

function numberOf({ text }: Item): number | undefined {
  const [, plain, named = plain] = NUMBERING.exec(text.trimStart()) ?? [];
  return named === undefined ? undefined : Number(named);
}

/** A key goes by the questions' numbers. If they have none it goes by order, if the counts agree. */
function entriesByItem(items: Item[], key: KeyEntry[]): Map<Item, KeyEntry> {
  const asked = items.filter(({ options }) => options);
  const isNumbered = asked.some((item) => numberOf(item) !== undefined);
  const byNumber = new Map<number | undefined, Item | null>();
  if (isNumbered)
    for (const item of items)
      byNumber.set(numberOf(item), byNumber.has(numberOf(item)) ? null : item);
  else if (asked.length === key.length)
    for (const [place, item] of asked.entries()) byNumber.set(place + 1, item);
  const isOnce = new Set(key.map(({ number }) => number)).size === key.length;
  return new Map(
    key.flatMap((entry) => {
      const item = isOnce && byNumber.get(entry.number);
      return item ? [[item, entry]] : [];
    }),
  );
}

function sourceOf({ text, options = [], answer }: Item): string {
  const lettered = options.map((option) => `${letterOf(option.place)}. ${option.text}`);
  return [text, ...lettered, answer?.text ?? ""].join("\n");
}

/** A mark after the right option, as in "Madrid *" or "Madrid (correct)". */
const TICK = /(?:\*|[✓✔✅]\ufe0f?|\((?:correct[ao]?|right)\))$/iu;

/** The options, with a lone mark after one read as a star. Beside an answer, "char *" is only text. */
function optionsOf(
  { options = [], answer }: Item,
  entry: KeyEntry | undefined,
): NonNullable<Item["options"]> {
  const ticked = options.filter(({ text }) => TICK.test(text) && !/^\*/.test(text));
  const isAnswered = answer ?? entry ?? options.find(({ isStarred }) => isStarred);
  if (isAnswered || ticked.length !== 1) return options;
  return options.map((option) =>
    option === ticked[0]
      ? { ...option, text: option.text.replace(TICK, "").trimEnd(), isStarred: true }
      : option,
  );
}

function outcomeOf(item: Item, entry: KeyEntry | undefined, locale: Locale): Outcome {
  const [options, notes] = [optionsOf(item, entry), item.notes];
  const common = {
    text: item.text.trimStart().replace(NUMBERING, ""),
    explanation: item.explanation ?? entry?.explanation,
  };
  const understood = { ...common, ...(options[0] && { options: options.map(({ text }) => text) }) };
  const starred = options.filter(({ isStarred }) => isStarred).map(({ place }) => letterOf(place));
  const answer = item.answer?.said || starred.join() || entry?.answer;
  const refused = (cause: Flaw["cause"], value?: string): Outcome => ({
    ...problem(cause, value),
    understood,
  });
  if (!item.options && !entry) return refused("stray-text");
  if (options.length < 2) {
    const draft = options.length === 0 && answer ? withoutOptions(common, answer, locale) : null;
    return draft ? { draft, notes } : refused("few-options");
  }
  if (!answer) return refused("no-answer");

  const given: (string | undefined)[] = [];
  for (const { place, text } of options) {
    if (given[place] !== undefined) return refused("repeated-letter", letterOf(place));
    given[place] = text;
  }
  const slots = Array.from(given, (text) => text ?? "");
  const readingsOf = (said: string, ways: readonly Way[]): { way: Way; draft: PackChoice }[] => {
    const namings = namingsOf(said, slots);
    return ways.flatMap((way) => {
      const places = namings.get(way);
      return places ? [{ way, draft: { ...common, ...withoutGaps(slots, places) } }] : [];
    });
  };
  const readings = readingsOf(answer, item.answer?.text.startsWith("^") ? ["text"] : WAYS);
  const [first, second] = readings;
  if (!first) return refused("not-an-option", answer);
  const differs = (other: typeof first | undefined): boolean =>
    `${other?.draft.correct}` !== `${first.draft.correct}`;
  if (entry && differs(readingsOf(entry.answer, WAYS)[0]))
    return refused("key-differs", entry.answer);
  const isClear = first.way === "letter" || !second || !differs(second);
  return isClear
    ? { draft: first.draft, notes }
    : { ...problem("unsure-answer", answer), readings };
}

const WAYS = ["letter", "text", "position"] as const;

/** A question that has only its answer. Null if that is a letter, since its options are then missing. */
function withoutOptions(common: PackedBase, answer: string, locale: Locale): PackQuestion | null {
  if (/^\(?[a-l](?:[.)].*)?$/is.test(answer)) return null;
  const truth = truthOf(answer);
  if (truth) return { ...common, ...truthChoice(truth, locale) };
  return /^-?(?:0|[1-9]\d{0,14})$/.test(answer)
    ? { ...common, value: Number(answer), margin: 0 }
    : { ...common, accepted: [answer] };
}
