import { letterOf, placeOfLetter } from "../letters";
import { namingsOf, withoutGaps } from "./answer";
import { problem, type Finding, type Outcome } from "./finding";
import { fromWeb, type Line } from "./text";

const NUMBERING = /^\d{1,4}(?:\.-|[.)])(?:\s+|(?=¿))/;

const LINES_A_QUESTION = 6;

const OPTION = /^\*?\(?([a-z])(?:\s?(?:\.-|[.)\]])|\s?[:–-](?=\s)|:|\t)(.*)$/is;
const KEY =
  "(?:the )?(?:correct |right )?answers?|ans|(?:la )?respuestas?(?: correctas?)?|resp\\.?|r(?=: ?[a-l]$)|correct[ao]?|soluci[oó]n";
const LEAD = "(?: is| es)?(?:\\s*[:=：]|(?:\\s*[-–]\\s*|\\s+)(?=[a-z][.)]?$))";
const ANSWER = new RegExp(`^(?:${KEY})${LEAD}(.*)$`, "is");
/** What other programs' variants of Aiken add after the answer. */
const SETTING =
  /^(?:points?|pts?|puntos?|type|tipo|difficulty|dificultad|topic|tema|category|categor[ií]a)\s*:[^?]*$/i;
const EXPLANATION = /^(?:explanation|feedback|explicaci[oó]n|retroalimentaci[oó]n)\s*:(.*)$/is;

const BOLD = /^\*\*([^*]+)\*\*/;
const BULLET = /^[-•*]\s+(?=\(?[a-l][.)])/i;
/** One space is not enough before `B.`, which may be someone's initial. */
const NEXT_OPTION = /(?<=\S)(?:(?:\t\s{0,40}| \s{1,40})(?=[b-l][.)])| (?=[b-l]\) ))/i;

/** `stem` is every line before the options, and `loose` every line since the last of them. */
type Block = {
  stem: Line[];
  options: (Line & { place: number; isStarred?: boolean })[];
  loose: Line[];
  answer?: Line;
  explanation?: string;
  /** Lines after the answer that belong neither to it nor to the next question. */
  unread: Line[];
};

/** Estimates how many lines are in Aiken's format. One alone, such as `A. 2,5`, could be CSV too. */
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

/** Splits the text into questions. Each ends at its answer or at the next `A`, not at a blank line. */
function* blocksOf(text: string): Generator<Block> {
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
  if (option.place === 0 && only && !second && only.line - (block.stem.at(-1)?.line ?? 0) > 1) {
    block.stem.push({ line: only.line, text: `A. ${only.text}` });
    block.options = [];
  }
  block.options.push(option);
}

/** The lines that have text, with each option on its own line and a full stop after its letter. */
function linesOf(text: string): Line[] {
  const lines = text.split("\n").flatMap((saved, index) => {
    const plain = fromWeb(saved).trim().replace(BULLET, "").replace(BOLD, "$1");
    return plain ? sideBySide(plain).map((part) => ({ line: index + 1, text: part })) : [];
  });
  const placeIn = (line: Line | undefined): number =>
    line && /^[a-z](?: +[^\s.):–-]|-\S)/i.test(line.text) ? placeOfLetter(line.text) : -1;
  let next = 0;
  return lines.map((line, index) => {
    const place = placeIn(line);
    const isInRun = place === 0 ? placeIn(lines[index + 1]) === 1 : place === next;
    next = isInRun ? place + 1 : 0;
    return isInRun ? { ...line, text: line.text.replace(/[ -]/, ". ") } : line;
  });
}

/**
 * Splits options that share a line. "C) Both a) and b)" stays whole, as its letters are out of
 * order.
 */
function sideBySide(text: string): string[] {
  const parts = /^[a-l][.)]/i.test(text) ? text.split(NEXT_OPTION) : [];
  const isRun = parts.every((part, index) => placeOfLetter(part) === placeOfLetter(text) + index);
  return parts.length > 1 && isRun ? parts : [text];
}
