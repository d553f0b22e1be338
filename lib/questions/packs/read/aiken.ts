import { namingsOf, placeOfLetter, withoutGaps } from "./answer";
import { problem, type Finding, type Outcome } from "./finding";
import { fromWeb } from "./text";

const OPTION = /^\(?([a-z])(?:\s?(?:\.-|[.)\]])|\s?[:–-](?=\s)|:|\t)(.*)$/is;
const KEY =
  "correct answers?|answers?|ans|respuestas? correctas?|respuestas?|correct[ao]?|soluci[oó]n";
const ANSWER = new RegExp(`^(?:${KEY})(?:\\s*[:=：]|\\s+(?=[a-z][.)]?$))(.*)$`, "is");
const EXPLANATION = /^(?:explanation|feedback|explicaci[oó]n|retroalimentaci[oó]n)\s*:(.*)$/is;
const NUMBERING = /^\d{1,4}(?:\.-|[.)])(?:\s+|(?=¿))/;

const LINES_A_QUESTION = 6;

type Line = { line: number; text: string };

/** `stem` is every line before the options, and `loose` every line since the last of them. */
type Block = {
  stem: Line[];
  options: (Line & { place: number })[];
  loose: Line[];
  answer?: Line;
  explanation?: string;
};

/** About how many lines of the text are Aiken's. `A. 2,5` would also do as a row of a table. */
export function aikenSigns(sample: string): number {
  const lines = sample.split("\n").flatMap((line) => line.trim() || []);
  const letterAt = (at: number): string | undefined =>
    OPTION.exec(lines[at] ?? "")?.[1]?.toLowerCase();
  const lettered = lines.filter((_, at) => letterAt(at) === "a" && letterAt(at + 1) === "b").length;
  const answered = lines.filter((line) => ANSWER.test(line)).length;
  return lettered + answered * LINES_A_QUESTION;
}

export function* readAiken(text: string): Generator<Finding> {
  let isFirst = true;
  for (const block of blocksOf(text)) {
    const paragraphs = paragraphsOf(block.stem);
    const stem = block.options.length > 0 || block.answer ? paragraphs.pop() : undefined;
    for (const { line, text: source } of paragraphs) {
      const isTitle = isFirst && stem && !/[?\n]/.test(source);
      yield isTitle ? { line, title: source } : { line, source, ...problem("stray-text") };
      isFirst = false;
    }
    isFirst = false;
    const start = stem ?? block.options[0] ?? block.answer;
    if (start)
      yield { line: start.line, source: start.text, ...outcomeOf(stem?.text ?? "", block) };
  }
}

/** Blank lines are not relied on: a question ends at its answer, or where the next has its `A`. */
function* blocksOf(text: string): Generator<Block> {
  const begun = (stem: Line[]): Block => ({ stem, options: [], loose: [] });
  let block = begun([]);
  for (const line of linesOf(text)) {
    if (block.answer) {
      const explanation = EXPLANATION.exec(line.text)?.[1];
      if (explanation !== undefined) block.explanation = explanation;
      if (explanation !== undefined) continue;
      yield block;
      block = begun([]);
    }
    const answer = block.stem.length > 0 ? ANSWER.exec(line.text)?.[1]?.trim() : undefined;
    const [, letter, option = ""] = OPTION.exec(line.text) ?? [];
    const place = letter ? placeOfLetter(letter) : -1;
    const last = block.options.at(-1);
    if (place === 0 && last && block.loose.length > 0) {
      yield block;
      block = begun(block.loose);
    } else if (last && (answer !== undefined || isNext(place, last.place))) {
      last.text = [last.text, ...block.loose.splice(0).map((each) => each.text)].join(" ");
    }
    if (answer !== undefined) block.answer = { ...line, text: answer };
    else if (last ? place === 0 || isNext(place, last.place) : place === 0 && block.stem.length > 0)
      addOption(block, { ...line, text: option.trim(), place });
    else (last ? block.loose : block.stem).push(line);
  }
  yield block;
  if (block.loose.length > 0) yield begun(block.loose);
}

/** Those with any text. In a run of `A Paris`, `B Rome` and so on, each letter is given its stop. */
function linesOf(text: string): Line[] {
  const lines = text
    .split("\n")
    .map((saved, index) => ({ line: index + 1, text: fromWeb(saved).trim() }))
    .filter((each) => each.text !== "");
  const placeIn = (line: Line | undefined): number =>
    line && /^[a-z] +[^\s.):–-]/i.test(line.text) ? placeOfLetter(line.text) : -1;
  let next = 0;
  return lines.map((line, index) => {
    const place = placeIn(line);
    const isInRun = place === 0 ? placeIn(lines[index + 1]) === 1 : place === next;
    next = isInRun ? place + 1 : 0;
    return isInRun ? { ...line, text: line.text.replace(" ", ". ") } : line;
  });
}

/** A letter may be skipped or repeated, but "J. S. Bach" after `C` is no option. */
function isNext(place: number, last: number): boolean {
  return place >= 0 && place <= last + 2;
}

/** After a heading, a question that begins "A. Einstein" was taken for the first option. */
function addOption(block: Block, option: Block["options"][number]): void {
  const [only, second] = block.options;
  if (option.place === 0 && only && !second && only.line - (block.stem.at(-1)?.line ?? 0) > 1) {
    block.stem.push({ line: only.line, text: `A. ${only.text}` });
    block.options = [];
  }
  block.options.push(option);
}

function paragraphsOf(lines: Line[]): Line[] {
  const paragraphs: Line[] = [];
  for (const [index, { line, text }] of lines.entries()) {
    const last = paragraphs.at(-1);
    if (last && lines[index - 1]?.line === line - 1) last.text += `\n${text}`;
    else paragraphs.push({ line, text });
  }
  return paragraphs;
}

function outcomeOf(stem: string, { options, answer, explanation }: Block): Outcome {
  if (options.length < 2) return problem("few-options");
  if (!answer?.text) return problem("no-answer");
  const given: (string | undefined)[] = [];
  for (const { place, text } of options) {
    if (given[place] !== undefined)
      return problem("repeated-letter", String.fromCharCode(65 + place));
    given[place] = text;
  }
  const slots = Array.from(given, (text) => text ?? "");
  const namings = namingsOf(answer.text, slots);
  const common = { text: stem.replace(NUMBERING, ""), explanation };
  const readings = (["letter", "text", "position"] as const).flatMap((way) => {
    const places = namings.get(way);
    return places ? [{ way, draft: { ...common, ...withoutGaps(slots, places) } }] : [];
  });
  const [first, second] = readings;
  if (!first) return problem("not-an-option", answer.text);
  const isClear =
    first.way === "letter" || !second || `${first.draft.correct}` === `${second.draft.correct}`;
  return isClear ? { draft: first.draft } : { ...problem("unsure-answer", answer.text), readings };
}
