import type { PackedBase } from "../../../../games/questions/kind";
import { PACK_LIMITS } from "../../../../games/questions/pack-limits";
import type { ColumnRole } from "../../roles";
import type { Flaw } from "../finding";
import type { Layout } from "./header";
import { listed, separatorsFor, splitOptions, tickOf } from "./options";
import { NUMBERING, SAMPLE_ROWS, textAt, type Cell, type Row } from "./row";
import { typeNamed, type RowType } from "./types";

/** The parts of one question, taken from wherever its table keeps them. */
export type Fields = {
  row: Row;
  /** The question's number in the file, if it has one. */
  number: string;
  common: PackedBase;
  type?: RowType;
  /** An empty option keeps its place. */
  options: string[];
  wrong: string[];
  answers: Cell[];
  /** Why the row's cells cannot be trusted. */
  flaw?: Flaw;
  notes: Flaw[];
};

const NOTHING: Cell = { text: "" };
const PLACEHOLDER = /^(?:question|pregunta|q|p) ?\d{1,5}[.):]?$/i;
const LEADING_NUMBER = /^(\d{1,4})(?:\.-|[.)])(?:\s+|(?=¿))/;
const ANSWERING: readonly ColumnRole[] = ["option", "options", "answer", "wrong", "value"];
/** What a template may fill in beforehand. */
const SETTINGS: readonly ColumnRole[] = ["type", "seconds", "category"];

/** The questions in some rows. A template's unfilled rows are left out. */
export function fieldsIn(rows: Row[], layout: Layout): Fields[] {
  const { columns, header } = layout;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const separators = separatorsFor(sample.map((row) => textAt(row, columns.options[0])));
  const usual =
    header ??
    sample.toSorted((one, other) => one.cells.length - other.cells.length)[sample.length >> 1];
  const each = rows.map((row) => ({
    ...fieldsOf(row, layout, separators),
    flaw: flawIn(row, usual ?? row, layout),
  }));
  const isOptionToARow =
    columns.option.filter((column) => column >= 0).length === 1 && columns.wrong.length === 0;
  const questions = (isOptionToARow ? grouped(each) : each).filter(
    (fields) => !isUnfilled(fields, layout),
  );
  return questions.map(withOwnOptions);
}

function fieldsOf(row: Row, layout: Layout, separators: (string | RegExp)[]): Fields {
  const { columns, isWrongList } = layout;
  const at = (column: number | undefined): string => textAt(row, column);
  const one = (role: ColumnRole): string => at(columns[role][0]);
  const notes = [...(row.notes ?? [])];
  const type = typeNamed(one("type"));
  if (!type && one("type")) notes.push({ cause: "unknown-type", value: one("type") });
  const seconds = secondsIn(
    one("seconds").slice(0, 40).normalize("NFKC"),
    layout.isInMinutes,
    notes,
  );
  const picture = pictureOf(row, layout, notes);
  const text = one("question");
  const numbers = columns.skip.filter((column) => column < (columns.question[0] ?? 0)).map(at);
  const wrongList = isWrongList ? [/\n+/, "|", ";", ", "] : [/\n+/, "|"];
  return {
    row,
    number: numbers.find((each) => NUMBERING.test(each)) ?? LEADING_NUMBER.exec(text)?.[1] ?? "",
    common: {
      text,
      category: one("category") || undefined,
      explanation: one("explanation") || undefined,
      ...(seconds && { seconds }),
      ...(picture && { picture }),
    },
    type,
    options: one("options") ? listed(one("options"), separators) : columns.option.map(at),
    wrong: columns.wrong.length === 1 ? listed(one("wrong"), wrongList) : columns.wrong.map(at),
    answers: columns.answer.map((column) => row.cells[column] ?? NOTHING),
    notes,
  };
}

/** Reads `20`, `20 sec`, `2 min` or `1:30`. */
function secondsIn(text: string, isInMinutes: boolean, notes: Flaw[]): number | undefined {
  if (/^[0-]*$/.test(text)) return undefined;
  const [, amount, unit] =
    /^(\d{1,5}(?:[.,]\d{1,2})?) ?(s\p{L}*|min\p{L}*)?\.?$/iu.exec(text) ?? [];
  const [, minutes, rest] = /^(?:0?0:)?(\d\d?):(\d\d)$/.exec(text) ?? [];
  const scale = (unit ? /^m/i.test(unit) : isInMinutes) ? 60 : 1;
  if (amount) return Number(amount.replace(",", ".")) * scale;
  if (minutes) return Number(minutes) * 60 + Number(rest);
  notes.push({ cause: "unread-time", value: text });
  return undefined;
}

/**
 * A row's first picture, or else the address in its column of pictures. One that lies on an option
 * belongs to that, and might give the answer away.
 */
function pictureOf(row: Row, { roles, columns }: Layout, notes: Flaw[]): PackedBase["picture"] {
  const { pictures = [] } = row;
  const named = columns.picture.map((column) => textAt(row, column)).filter(Boolean);
  const own = pictures.filter(({ column }) => !ANSWERING.includes(roles[column] ?? "skip"));
  const [picture] = [...own, ...named.map((url) => ({ url, alt: "" }))];
  if (own.length < pictures.length) notes.push({ cause: "picture-on-answer" });
  else if ((own.length || named.length) > 1) notes.push({ cause: "more-pictures" });
  return picture && { url: picture.url, alt: textAt(row, columns.alt[0]) || picture.alt };
}

function flawIn(row: Row, usual: Row, layout: Layout): Flaw | undefined {
  const { roles, columns } = layout;
  const [question = 0] = columns.question;
  const isNeeded = (role: ColumnRole): boolean =>
    role === "question" || role === "margin" || ANSWERING.includes(role);
  if (row.flaw) return row.flaw;
  if (roles.some((role, column) => row.cells[column]?.failed && isNeeded(role)))
    return { cause: "cell-error" };
  if (isShifted(row, usual, layout)) return { cause: "extra-cells" };
  return isCutInTwo(row, usual, question) ? { cause: "split-cell" } : undefined;
}

/** Whether the row has more cells than usual, because an unquoted text held the separator. */
function isShifted(row: Row, usual: Row, { roles, columns }: Layout): boolean {
  const width = usual.cells.length;
  if (!row.isSplit || row.cells.length <= width) return false;
  const isExtra = (cell: Cell | undefined, column: number): boolean =>
    column >= width && !!cell?.text && (roles[column] ?? "skip") === "skip";
  const isSpaced = ({ cells }: Row): boolean =>
    cells.slice((columns.question[0] ?? 0) + 1).some((cell) => cell?.spaced && cell.text);
  return row.cells.some(isExtra) || (isSpaced(row) && !isSpaced(usual));
}

/** Whether a comma cut an unquoted question, such as `If x is 2, what is 2x?`, into two cells. */
function isCutInTwo(row: Row, usual: Row, question: number): boolean {
  const rest = row.cells[question + 1];
  if (!rest?.spaced || usual.cells[question + 1]?.spaced) return false;
  return /[?:]$/.test(rest.text) && !/[?:.]$/.test(textAt(row, question));
}

/** Whether a row has only what a template gives it, such as a number and a time limit. */
function isUnfilled(fields: Fields, { roles, columns }: Layout): boolean {
  const { row, common, options, wrong, answers, flaw } = fields;
  const isWords = (cell: Cell | undefined, column: number): boolean =>
    /[\s?]/.test(cell?.text ?? "") &&
    !PLACEHOLDER.test(cell?.text ?? "") &&
    !SETTINGS.includes(roles[column] ?? "skip");
  return (
    !flaw &&
    (common.text === "" || NUMBERING.test(common.text) || PLACEHOLDER.test(common.text)) &&
    ![...options, ...wrong, textAt(row, columns.value[0])].some(Boolean) &&
    !answers.some(({ text }) => text) &&
    !row.cells.some(isWords)
  );
}

/** Joins the rows of a table that has one option to a row. They repeat the question, or leave it out. */
function grouped(rows: Fields[]): Fields[] {
  const hasOption = ({ options }: Fields): boolean => options.some(Boolean);
  const isRepeated = !rows.some((fields) => hasOption(fields) && !fields.common.text);
  const ticks = rows.map(({ answers }) => tickOf(answers[0]?.text ?? ""));
  const isTicked = ticks.includes(true) && !ticks.includes(undefined);
  const groups: [Fields, ...Fields[]][] = [];
  for (const fields of rows) {
    const group = groups.at(-1);
    const text = isRepeated ? group?.[0].common.text : "";
    if (group && hasOption(fields) && fields.common.text === text) group.push(fields);
    else groups.push([fields]);
  }
  return groups.map((group) => {
    const [first, members] = [group[0], group.filter(hasOption)];
    if (group.length === 1) return first;
    const answers = (isTicked ? members : group).map((fields) => fields.answers[0] ?? NOTHING);
    const { explanation } = group.find(({ common }) => common.explanation)?.common ?? {};
    const { picture } = group.find(({ common }) => common.picture)?.common ?? {};
    return {
      ...first,
      row: {
        ...first.row,
        cells: group.slice(0, 4 * PACK_LIMITS.options).flatMap(({ row }) => row.cells),
      },
      common: { ...first.common, explanation, picture },
      notes: group.flatMap(({ notes }) => notes),
      options: members.flatMap(({ options }) => options.filter(Boolean)),
      answers: isTicked
        ? answers
        : [{ text: [...new Set(answers.map(({ text }) => text))].filter(Boolean).join("|") }],
      flaw: group.find(({ flaw }) => flaw)?.flaw,
    };
  });
}

/** Finds the options in the question's own cell, where no other cell has any. */
function withOwnOptions(fields: Fields): Fields {
  const { common, type = "choice", options, wrong } = fields;
  const mayHave = ["choice", "select", "truth", "poll", "order"].includes(type);
  const split = mayHave && ![...options, ...wrong].some(Boolean) && splitOptions(common.text);
  if (!split) return fields;
  const text = split.text.replace(LEADING_NUMBER, "");
  return { ...fields, common: { ...common, text }, options: split.options };
}
