import type { PackDraft } from "../../../../api/packs";
import type { Locale } from "../../../../games/game";
import { columnName } from "../../letters";
import { MOST_SHEETS, PastLimit, type Finding } from "../finding";
import { settleColumn } from "./column";
import { entryOf } from "./entry";
import { fieldsIn, type Fields } from "./fields";
import { fits } from "./guess";
import { headerRoles, isNumberingName, layoutOf, type Layout } from "./header";
import { answerFrom } from "./key";
import type { Plan } from "./plan";
import { isTotal, NUMBERING, textAt, textsOf, type Row } from "./row";
import { typeNamed } from "./types";

const HEADING = /^\W{0,2}(?:question|pregunta|enunciado)/i;

/** Rows that share a header. */
type Section = { layout: Layout; rows: Row[] };

/** Reads a table's rows as its plan says. */
export function* readRows(plan: Plan, locale: Locale): Generator<Finding> {
  const { above, header, key } = plan;
  const [first] = above.filter((row) => textsOf(row).length > 0);
  const [title, more] = first ? textsOf(first) : [];
  if (first && title && !more && !/template|plantilla/i.test(title))
    yield { line: first.line, title: title.replace(/^#+/, "") };
  for (const row of above) {
    const texts = textsOf(row);
    if (texts.length > (texts.join().includes("?") ? 1 : 2))
      yield { line: row.line, note: { cause: "above-header" } };
  }
  if (header && plan.isHeaderGuessed)
    yield { line: header.line, note: { cause: "guessed-header" } };

  const body: Row[] = [];
  for (const row of plan.body) {
    if (textsOf(row).every((text) => NUMBERING.test(text)) && row.pictures?.length)
      yield { line: row.line, note: { cause: "stray-picture" } };
    else if (isTotal(row)) yield { line: row.line, note: { cause: "total-row" } };
    else if (!isInstructions(row) && !isRule(row)) body.push(row);
  }
  const sections = sectionsOf(body, layoutOf(plan.roles, header));
  const questions = sections.map(({ rows, layout }) => fieldsIn(rows, layout));
  if (key) yield* answerFrom(key, questions.flat());
  for (const [place, section] of sections.entries()) {
    yield* unusedColumns(section);
    const own = questions[place] ?? [];
    yield* readQuestions(plan.isCards ? own.map(asCard) : own, section.layout, locale);
  }
}

function asCard(fields: Fields): Fields {
  const isPlain = !fields.type && ![...fields.options, ...fields.wrong].some(Boolean);
  return isPlain ? { ...fields, type: "typed" } : fields;
}

/** Wayground's template explains each column in the row under its header. */
function isInstructions(row: Row): boolean {
  return /^(?:text of the question|texto de la pregunta)\s+\(/i.test(textAt(row, 0));
}

/** The line under a Markdown table's header. */
function isRule(row: Row): boolean {
  return textsOf(row).length > 1 && textsOf(row).every((text) => /^:?---+:?$/.test(text));
}

/** Each new header further down begins another section. */
function sectionsOf(body: Row[], layout: Layout): Section[] {
  let section: Section = { layout, rows: [] };
  const sections = [section];
  for (const row of body) {
    const { header } = section.layout;
    const isHeading = header && row.cells.some((cell) => HEADING.test(cell?.text ?? ""));
    if (isHeading && textsOf(row).join() === textsOf(header).join()) continue;
    const next = isHeading && laterLayout(row, header, section.layout);
    if (!next) section.rows.push(row);
    else if (sections.push((section = { layout: next, rows: [] })) > MOST_SHEETS)
      throw new PastLimit("sheets");
  }
  return sections;
}

/** A header further down. It must leave no doubt, as "Question" and "Answer" may be two options. */
function laterLayout(row: Row, header: Row, { roles }: Layout): Layout | null {
  const known = fits(row, roles) ? null : headerRoles(row);
  if (!known?.includes("question")) return null;
  const names = textsOf(header);
  const isNew = (text: string): boolean => text !== "" && !names.includes(text);
  const unknown = known.filter((role, column) => !role && isNew(textAt(row, column)));
  const isAnswered = known.includes("answer") || known.includes("value");
  if (!isAnswered || unknown.length > 1 || typeNamed(textAt(row, roles.indexOf("type"))))
    return null;
  return layoutOf(
    known.map((role) => role ?? "skip"),
    row,
  );
}

function* readQuestions(questions: Fields[], layout: Layout, locale: Locale): Generator<Finding> {
  const read = questions.map((fields) => ({ fields, entry: entryOf(fields, layout) }));
  const entries = read.map(({ entry }) => entry);
  const { outcomeOf, countsFromZero } = settleColumn(entries, layout.way, locale);
  if (countsFromZero) yield { line: layout.header?.line ?? 1, note: { cause: "from-zero" } };
  for (const { fields, entry } of read) {
    const { row, notes } = fields;
    const outcome = outcomeOf(entry);
    // An exported row has a type, unless it is from before there were any. One that a person adds may not.
    const asWritten = layout.isOurs && (!!fields.type || !layout.roles.includes("type"));
    const place = { line: row.line, source: textsOf(row).join(" | ") };
    if ("problem" in outcome)
      yield {
        ...place,
        ...outcome,
        understood: outcome.readings?.[0]?.draft ?? understood(fields),
      };
    else yield { ...place, ...outcome, ...("draft" in outcome && { asWritten }) };
    for (const note of notes) yield { line: row.line, note };
  }
}

/** What a row with a problem does say, for its maker to mend. */
function understood({ common, type, options, wrong, answers }: Fields): PackDraft {
  const given = answers.map(({ text }) => text).filter(Boolean);
  const items = options.filter(Boolean);
  if (type === "order") return { ...common, order: items };
  if (items.length === 0 && !wrong.some(Boolean) && type !== "choice" && type !== "select")
    return given.length > 0 ? { ...common, accepted: given } : common;
  const right = items.length > 0 ? [] : given;
  return {
    ...common,
    options: [...right, ...items, ...wrong.filter(Boolean)],
    correct: [...right.keys()],
    ...(type === "select" && { all: true }),
  };
}

function* unusedColumns({ rows, layout: { roles, header } }: Section): Generator<Finding> {
  const nameOf = (column: number): string => (header ? textAt(header, column) : "");
  const isNumbering = (row: Row, column: number): boolean =>
    column < roles.indexOf("question") && NUMBERING.test(textAt(row, column));
  const width = header?.isSplit ? header.cells.length : roles.length;
  const unused = Array.from({ length: width }, (_, column) => column).filter(
    (column) =>
      (roles[column] ?? "skip") === "skip" &&
      !isNumberingName(nameOf(column)) &&
      rows.some((row) => textAt(row, column) && !isNumbering(row, column)),
  );
  const value = unused
    .map(
      (column) =>
        nameOf(column)
          .split(/ [-–] |[(\n]/)[0]
          ?.trim() || columnName(column),
    )
    .join(", ");
  const line = header?.line ?? rows[0]?.line ?? 1;
  if (value) yield { line, note: { cause: "unused-columns", value } };
}
