import { letterOf } from "../../letters";
import { namingsOf, withoutGaps } from "../answer";
import { problem, type Finding, type Outcome } from "../finding";
import type { Line } from "../text";
import { ANSWER, blocksOf, OPTION, type Block } from "./blocks";

const NUMBERING = /^\d{1,4}(?:\.-|[.)])(?:\s+|(?=¿))/;

const LINES_A_QUESTION = 6;

/** About how many lines of the text are Aiken's. `A. 2,5` would also do as a row of a table. */
export function aikenSigns(sample: string): number {
  const lines = sample.split("\n").flatMap((line) => line.replaceAll("**", "").trim() || []);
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
    for (const { line, text: source } of block.unread)
      yield { line, source, ...problem("stray-text") };
  }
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

function outcomeOf(stem: string, { options, answer: said, explanation }: Block): Outcome {
  const starred = options.filter(({ isStarred }) => isStarred);
  const answer = said ?? { text: starred.map(({ place }) => letterOf(place)).join() };
  if (options.length < 2) return problem("few-options");
  if (!answer.text) return problem("no-answer");
  const given: (string | undefined)[] = [];
  for (const { place, text } of options) {
    if (given[place] !== undefined) return problem("repeated-letter", letterOf(place));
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
