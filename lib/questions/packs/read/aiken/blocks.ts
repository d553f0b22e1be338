import type { Line, SavedLine } from "../text";
import { ANSWER, EXPLANATION, NUMBERING, optionIn, touches } from "./lines";

/** What other programs' variants of Aiken add after the answer. */
const SETTING =
  /^(?:(?:points?|pts?|puntos?|type|tipo|difficulty|dificultad|topic|tema|category|categor[ií]a)\s*:[^?]*$|(?:answer|respuesta)\s*:)/i;

/** `stem` is every line before the options, and `loose` every line since the last of them. */
export type Block = {
  stem: SavedLine[];
  options: (Line & { place: number; isStarred: boolean })[];
  loose: SavedLine[];
  /** `said` is the line without its "ANSWER:". */
  answer?: Line & { said: string };
  explanation?: string;
  /** Lines after the answer that belong neither to it nor to the next question. */
  unread: SavedLine[];
};

/** Splits lines into questions. Each ends at its answer or at the next `A`, not at a blank line. */
export function* blocksOf(lines: SavedLine[]): Generator<Block> {
  const begun = (stem: SavedLine[]): Block => ({ stem, options: [], loose: [], unread: [] });
  let block = begun([]);
  /** Whether the answer came before the options, which may then still follow. */
  let isAnswerFirst = false;
  let afterword = 0;
  for (const [index, line] of lines.entries()) {
    if (index < afterword) continue;
    const explanation =
      block.answer || block.options[0] ? EXPLANATION.exec(line.text)?.[1] : undefined;
    if (explanation !== undefined) {
      afterword = paragraphEnd(lines, index + 1);
      const more = lines.slice(index + 1, afterword).map(({ text }) => text);
      block.explanation = `${block.explanation ?? ""} ${[explanation.trim(), ...more].join(" ")}`;
      continue;
    }
    const option = optionIn(line.text);
    if (block.answer && !(isAnswerFirst && option.place === block.options.length)) {
      afterword = SETTING.test(line.text) ? index + 1 : paragraphEnd(lines, index);
      block.unread.push(...lines.slice(index, afterword));
      if (index < afterword) continue;
      yield block;
      block = begun([]);
    }
    const said = block.stem.length > 0 ? ANSWER.exec(line.text)?.[1]?.trim() : undefined;
    // "The right answer is:" may lead in to the options.
    const answer = said || block.options.length > 0 ? said : undefined;
    const last = block.options.at(-1);
    // Text set apart from the options, with an answer under it, is a question that has none.
    const [first] = block.loose;
    const isApart =
      answer !== undefined &&
      first &&
      !first.isCode &&
      (!touches(last, first) || NUMBERING.test(first.text));
    if ((option.place === 0 || isApart) && last && block.loose.length > 0) {
      continueOption(last, block.loose.splice(0, wrapOf(last, block.loose)));
      yield block;
      block = begun(block.loose);
    } else if (last && (answer !== undefined || isNext(option.place, last.place))) {
      continueOption(last, block.loose.splice(0));
    }
    const isOption = last
      ? isNext(option.place, last.place)
      : option.place === 0 && block.stem.length > 0;
    if (answer !== undefined) {
      block.answer = { line: line.line, text: line.text, said: answer };
      isAnswerFirst = block.options.length === 0;
    } else if (isOption)
      addOption(block, {
        line: line.line,
        text: option.text,
        place: option.place,
        isStarred: line.text.startsWith("*"),
      });
    else (last ? block.loose : block.stem).push(line);
  }
  const last = block.options.at(-1);
  if (last)
    continueOption(last, block.loose.splice(0, paragraphEnd([last, ...block.loose], 1) - 1));
  yield block;
  if (block.loose.length > 0) yield begun(block.loose);
}

/** A longer paragraph is not taken to go on from the line above it. */
const MOST_WRAPPED = 12;

/**
 * Where the lines that go on from the one before `from` end, at a blank line or a new number. It is
 * `from` itself if they run into options or an answer, as they are then the next question.
 */
function paragraphEnd(lines: Line[], from: number): number {
  for (let end = from; end < from + MOST_WRAPPED; end++) {
    const line = lines[end];
    if (!line || NUMBERING.test(line.text)) return end;
    if (optionIn(line.text).place === 0 || ANSWER.test(line.text)) return from;
    if (!touches(lines[end - 1], line)) return end;
  }
  return from;
}

/** How many of the lines between a last option and the next options are the rest of that option. */
function wrapOf(option: Line, loose: Line[]): number {
  const count = paragraphEnd([option, ...loose], 1) - 1;
  return count < loose.length ? count : 0;
}

function continueOption(option: Line, lines: SavedLine[]): void {
  for (const { text, isCode } of lines) option.text += `${isCode ? "\n" : " "}${text}`;
}

/**
 * Whether a letter continues the options. One may be skipped or repeated, but the "J." of "J. S.
 * Bach" after `C` is no option.
 */
function isNext(place: number, last: number): boolean {
  return place >= 0 && place <= last + 2;
}

/** Adds an option. A second `A` shows that the first was a question such as "A. Einstein said…". */
function addOption(block: Block, option: Block["options"][number]): void {
  const [only, second] = block.options;
  if (option.place === 0 && only && !second && !touches(block.stem.at(-1), only)) {
    block.stem.push({ line: only.line, text: `A. ${only.text}`, indent: "" });
    block.options = [];
  }
  block.options.push(option);
}
