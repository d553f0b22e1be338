import { placeOfLetter } from "../../letters";
import type { Line } from "../text";
import { linesOf } from "./lines";

export const OPTION = /^\*?\(?([a-z])(?:\s?(?:\.-|[.)\]])|\s?[:–-](?=\s)|:|\t)(.*)$/is;
const KEY =
  "(?:the )?(?:correct |right )?answers?|ans|(?:la )?respuestas?(?: correctas?)?|resp\\.?|r(?=: ?[a-l]$)|correct[ao]?|soluci[oó]n";
const LEAD = "(?: is| es)?(?:\\s*[:=：]|(?:\\s*[-–]\\s*|\\s+)(?=[a-z][.)]?$))";
export const ANSWER = new RegExp(`^(?:${KEY})${LEAD}(.*)$`, "is");
/** What other programs' variants of Aiken add after the answer. */
const SETTING =
  /^(?:points?|pts?|puntos?|type|tipo|difficulty|dificultad|topic|tema|category|categor[ií]a)\s*:[^?]*$/i;
const EXPLANATION = /^(?:explanation|feedback|explicaci[oó]n|retroalimentaci[oó]n)\s*:(.*)$/is;

/** `stem` is every line before the options, and `loose` every line since the last of them. */
export type Block = {
  stem: Line[];
  options: (Line & { place: number; isStarred?: boolean })[];
  loose: Line[];
  answer?: Line;
  explanation?: string;
  /** Lines after the answer that belong neither to it nor to the next question. */
  unread: Line[];
};

/** Blank lines are not relied on: a question ends at its answer, or where the next has its `A`. */
export function* blocksOf(text: string): Generator<Block> {
  const begun = (stem: Line[]): Block => ({ stem, options: [], loose: [], unread: [] });
  let block = begun([]);
  for (const line of linesOf(text)) {
    const explanation = block.options.length > 0 ? EXPLANATION.exec(line.text)?.[1] : undefined;
    if (explanation !== undefined) {
      block.explanation = `${block.explanation ?? ""} ${explanation.trim()}`;
      continue;
    }
    if (block.answer && (SETTING.test(line.text) || /^(?:answer|respuesta)\s*:/i.test(line.text))) {
      block.unread.push(line);
      continue;
    }
    if (block.answer) {
      yield block;
      block = begun([]);
    }
    const said = block.stem.length > 0 ? ANSWER.exec(line.text)?.[1]?.trim() : undefined;
    // "The right answer is:" may lead in to the options.
    const answer = said || block.options.length > 0 ? said : undefined;
    const [, letter, option = ""] = OPTION.exec(line.text) ?? [];
    const place = letter ? placeOfLetter(letter) : -1;
    const last = block.options.at(-1);
    // Text set apart from the options, with an answer under it, is a question that has none.
    const isApart = answer !== undefined && (block.loose[0]?.line ?? 0) > (last?.line ?? 0) + 1;
    if ((place === 0 || isApart) && last && block.loose.length > 0) {
      yield block;
      block = begun(block.loose);
    } else if (last && (answer !== undefined || isNext(place, last.place))) {
      last.text = [last.text, ...block.loose.splice(0).map((each) => each.text)].join(" ");
    }
    if (answer !== undefined) block.answer = { ...line, text: answer };
    else if (last ? place === 0 || isNext(place, last.place) : place === 0 && block.stem.length > 0)
      addOption(block, {
        ...line,
        text: option.trim(),
        place,
        isStarred: line.text.startsWith("*"),
      });
    else (last ? block.loose : block.stem).push(line);
  }
  yield block;
  if (block.loose.length > 0) yield begun(block.loose);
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
