import type { Locale } from "../../../../games/game";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import { namingsOf } from "../answer";
import { problem, type Finding } from "../finding";
import { settleColumn } from "./column";
import { entryOf, type Entry } from "./entry";
import { guessLayout } from "./guess";
import { headerLayout } from "./header";
import {
  columnName,
  columnsOf,
  mostly,
  NUMBERING,
  SAMPLE_ROWS,
  textAt,
  textsOf,
  TITLE_ROWS,
  type Layout,
  type Row,
} from "./row";

const HEADING = /^\W{0,2}(?:question|pregunta|enunciado)/i;

type Section = { header: Row; layout: Layout; rows: Row[] };

/** Reads the rows of a CSV, or of one sheet. Each new header begins another table. */
export function* readTable(rows: Row[], locale: Locale): Generator<Finding> {
  const above: Row[] = [];
  const sections: Section[] = [];
  for (const row of rows) {
    const section = sections.at(-1);
    const layout =
      section || above.length >= TITLE_ROWS ? laterHeader(row, section) : headerLayout(row);
    if (!layout) (section?.rows ?? above).push(row);
    else if (!section || textsOf(row).join() !== textsOf(section.header).join())
      sections.push({ header: row, layout, rows: [] });
  }
  if (sections.length === 0) return yield* readWithoutHeader(rows, locale);

  yield* titleIn(above);
  for (const row of above) {
    if (textsOf(row).length > 2) yield { line: row.line, note: { cause: "above-header" } };
  }
  for (const { header, layout: named, rows } of sections) {
    const layout = completed(named, header, rows);
    if (layout.options !== named.options) {
      const value = layout.options.map(columnName).join(", ");
      yield { line: header.line, note: { cause: "unnamed-options", value } };
    }
    yield* unusedColumns(rows, layout, header);
    yield* readRows(rows, layout, locale, header);
  }
}

/** A header further down. It must leave no doubt, as "Question" and "Answer" may be two options. */
function laterHeader(row: Row, section: Section | undefined): Layout | null {
  const isHeading = row.cells.some((cell) => HEADING.test(cell?.text ?? ""));
  const layout = isHeading ? headerLayout(row) : null;
  if (!layout || layout.isGuessed || (layout.answers.length === 0 && layout.value === undefined))
    return null;
  const names = (each: Row): string => textsOf(each).sort().join();
  if (!section || names(row) === names(section.header)) return layout;
  const entry = entryOf(row, section.layout);
  if (!entry || ("outcome" in entry && "problem" in entry.outcome)) return layout;
  if ("outcome" in entry) return layout.question === section.layout.question ? layout : null;
  return "namings" in entry && entry.namings.size === 0 ? layout : null;
}

export function hasQuestions(rows: Row[]): boolean {
  const first = rows.slice(0, TITLE_ROWS);
  if (first.some((row) => headerLayout(row)) || guessLayout(first)?.fits) return true;
  return first.some((row) => textsOf(row).length > 2 && textsOf(row).join().includes("?"));
}

function* readWithoutHeader(all: Row[], locale: Locale): Generator<Finding> {
  const title = loneTitle(all);
  const guess = guessLayout(title ? all.slice(1) : all);
  if (!guess) return yield { line: 1, ...problem("unknown-format") };
  const { rows, layout } = guess;
  if (title) yield* titleIn([title]);
  const value = columnName(layout.question);
  yield { line: rows[0]?.line ?? 1, note: { cause: "no-header", value } };
  yield* unusedColumns(rows, layout);
  yield* readRows(rows, layout, locale);
}

/** The first row, if it is a title. A comma in a title has a space after it, unlike a separator. */
function loneTitle([first, second]: Row[]): Row | null {
  if (!first || textsOf(first).join().includes("?")) return null;
  if (textsOf(first).length === 1) return first;
  const isPhrase =
    first.cells.slice(1).every((cell) => cell?.spaced) &&
    second?.cells.every((cell) => !cell?.spaced) &&
    second.cells.length > first.cells.length;
  return isPhrase ? { ...first, cells: [{ text: textsOf(first).join(", ") }] } : null;
}

function* titleIn([first]: Row[]): Generator<Finding> {
  const [title, more] = first ? textsOf(first) : [];
  if (first && title && !more && !/template|plantilla/i.test(title))
    yield { line: first.line, title: title.replace(/^#+/, "") };
}

function* readRows(rows: Row[], layout: Layout, locale: Locale, header?: Row): Generator<Finding> {
  const entries = rows.flatMap((row): { row: Row; entry: Entry }[] => {
    const entry = entryOf(row, layout, header);
    return entry ? [{ row, entry }] : [];
  });
  const { outcomeOf, countsFromZero } = settleColumn(
    entries.map(({ entry }) => entry),
    layout.way,
    locale,
  );
  if (countsFromZero) yield { line: header?.line ?? 1, note: { cause: "from-zero" } };
  for (const { row, entry } of entries) {
    yield { ...outcomeOf(entry), line: row.line, source: textsOf(row).join(" | ") };
  }
}

function* unusedColumns(rows: Row[], layout: Layout, header?: Row): Generator<Finding> {
  const used = columnsOf(layout);
  const unused = new Set<number>();
  for (const row of rows) {
    row.cells
      .slice(0, header?.isSplit ? header.cells.length : undefined)
      .forEach((cell, column) => {
        const isNumbering = column < layout.question && /^\d+[.)]?$/.test(cell?.text ?? "");
        if (cell?.text && !used.has(column) && !isNumbering) unused.add(column);
      });
  }
  const nameOf = (column: number): string =>
    (header &&
      textAt(header, column)
        .split(/ [-–] |[(\n]/)[0]
        ?.trim()) ||
    columnName(column);
  const value = [...unused]
    .sort((one, other) => one - other)
    .map(nameOf)
    .join(", ");
  const line = header?.line ?? rows[0]?.line ?? 1;
  if (value) yield { line, note: { cause: "unused-columns", value } };
}

/** Corrects a header's layout by looking at the rows under it. */
function completed(layout: Layout, header: Row, rows: Row[]): Layout {
  const sample = rows.filter((row) => textsOf(row).length > 2).slice(0, SAMPLE_ROWS);
  return withOptions(withWording(layout, sample), header, sample);
}

/** Handles a "Question" column that holds only numbering, with the text in the next column. */
function withWording(layout: Layout, sample: Row[]): Layout {
  const { question } = layout;
  const isNumbers =
    !columnsOf(layout).has(question + 1) &&
    mostly(
      sample,
      (row) => NUMBERING.test(textAt(row, question)) && /\D/.test(textAt(row, question + 1)),
    );
  return isNumbers
    ? { ...layout, question: question + 1, skipped: [...layout.skipped, question] }
    : layout;
}

/**
 * Finds options under unknown names, or one merged name. Otherwise an answer of `2` would be taken
 * for a number.
 */
function withOptions(layout: Layout, header: Row, sample: Row[]): Layout {
  const { question, list, wrong, answers } = layout;
  const [answer] = answers;
  if (answer === undefined || layout.options.length + wrong.length > 0) return layout;
  const used = columnsOf({ ...layout, list: undefined });
  const between = Array.from({ length: answer }, (_, column) => column).slice(list ?? question);
  const options = between.filter(
    (column) =>
      !used.has(column) && (list === undefined || column === list || !textAt(header, column)),
  );
  const isNamed = (row: Row): boolean => {
    const slots = options.map((column) => textAt(row, column));
    return slots.filter(Boolean).length > 1 && namingsOf(textAt(row, answer), slots).size > 0;
  };
  const isLikely = options.length <= PACK_LIMITS.options && mostly(sample, isNamed);
  return isLikely ? { ...layout, options, list: undefined } : layout;
}
