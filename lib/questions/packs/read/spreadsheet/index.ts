import type { PreviewReply, PreviewTable, TableChoices } from "../../../../api/packs";
import type { Locale } from "../../../../games/game";
import { packProblemMessages } from "../../../../i18n/pack-problems";
import type { ColumnRole } from "../../roles";
import { problem, type Finding } from "../finding";
import { Preview } from "../preview";
import { clipped } from "../text";
import { fits, sampleOf } from "./guess";
import { namedRoles, cardSides } from "./header";
import { keyOfSheet, type Key } from "./key";
import { planOf, type Plan } from "./plan";
import { mostly, NUMBERING, textAt, textsOf, type Row, type Table } from "./row";
import { readRows } from "./rows";

/** How much of a table is shown to the person who confirms its columns. */
const SHOWN = { above: 3, rows: 8, characters: 120, questions: 5, findings: 30 };

export type OpenedTables = { findings: Finding[] } & Pick<PreviewReply, "columns" | "tables">;

/** A choice does not fit the file. The message is for a programmer, like those of a schema. */
export class WrongChoice extends Error {
  constructor(
    readonly parameter: keyof TableChoices,
    message: string,
  ) {
    super(message);
  }
}

type Planned = {
  table: Table;
  plan: Plan;
  /** The answer key that another sheet has for it. */
  key?: Key;
  /** It is another sheet's answer key. */
  isKey?: boolean;
  /** It has only numbers and answers, so no questions, even if no other sheet needs it. */
  isList?: boolean;
};

/**
 * Reads a file's tables. While the columns of any that is chosen are only a guess, it gives no
 * questions, but a problem that asks for them to be confirmed.
 */
export function openTables(tables: Table[], choices: TableChoices, locale: Locale): OpenedTables {
  if (tables.length === 0) return { findings: [] };
  const all: Planned[] = tables.map((table) => ({ table, plan: planOf(table) }));
  pairWithKeys(all, choices.sheets ?? []);
  const chosen = chosenAmong(all, choices.sheets);
  const lines = forEach(chosen, "header", choices.header);
  for (const [place, each] of chosen.entries()) {
    const line = lines[place];
    if (line && !each.table.rows.some((row) => row.line === line))
      throw new WrongChoice("header", `No row with any text begins at line ${line}`);
    if (line !== undefined || each.key) each.plan = planOf(each.table, line, each.key);
  }
  if (choices.columns) confirm(chosen, choices.columns);

  const columns = described(chosen);
  const read = all.map((each) => {
    const { table, plan } = each;
    const found = [...readRows(plan, locale)];
    const isChosen = chosen.includes(each);
    const findings = isChosen ? given(plan, found, columns.sure) : [leftOut(each)];
    const sheet = tables.length > 1 ? table.sheet : undefined;
    return {
      findings: sheet ? findings.map((finding) => ({ ...finding, sheet })) : findings,
      table: { ...shown(each), chosen: isChosen, sample: sampleFrom(found, locale) },
    };
  });
  const findings = read.flatMap((each) => each.findings);
  return { findings, columns, tables: read.map((each) => each.table) };
}

/** Gives the sheets that are answer keys to the sheets that lack answers, if they are as many. */
function pairWithKeys(all: Planned[], named: number[]): void {
  if (all.length < 2) return;
  const keys = all.flatMap((each, place) => {
    const key = named.includes(place) ? undefined : keyOfSheet(each.table);
    return key ? [{ sheet: each, key }] : [];
  });
  const lacking = all.filter((each) => {
    const { body, header, key } = each.plan;
    const roles = header ? namedRoles(header) : [];
    const isAnswered = (row: Row): boolean =>
      header ? textAt(row, roles.indexOf("answer")) !== "" : fits(row, each.plan.roles);
    const isOther = keys.some(({ sheet }) => sheet === each);
    return !isOther && !key && seemsQuestions(each) && !mostly(sampleOf(body), isAnswered);
  });
  for (const { sheet, key } of keys)
    sheet.isList = key.every(({ question }) => NUMBERING.test(question));
  if (lacking.length !== keys.length) return;
  for (const [place, { sheet, key }] of keys.entries()) {
    sheet.isKey = true;
    Object.assign(lacking[place] ?? {}, { key });
  }
}

/** A list of levels or of pupils fits some guess too, but has no questions and no options. */
function seemsQuestions({ table, plan: { header, body, roles } }: Planned): boolean {
  const asks = (row: Row): boolean =>
    /[?¿]/.test(textAt(row, roles.indexOf("question"))) ||
    (roles.includes("option") && fits(row, roles));
  const isNamed = header && (namedRoles(header).includes("question") || cardSides(header));
  return !table.hidden && (!!isNamed || mostly(sampleOf(body), asks));
}

function chosenAmong(all: Planned[], named: number[] | undefined): Planned[] {
  if (named) {
    if (named.some((place, at) => !all[place] || place <= (named[at - 1] ?? -1)))
      throw new WrongChoice("sheets", `Expected places from 0 to ${all.length - 1}, in order`);
    return all.filter((_, place) => named.includes(place));
  }
  const candidates = all.filter(({ isKey }) => !isKey);
  const likely = candidates.filter((each) => !each.isList && seemsQuestions(each));
  const wide = candidates.filter(({ table, plan }) => !table.hidden && plan.roles.length > 1);
  return [likely, wide].find(({ length }) => length > 0) ?? candidates.slice(0, 1);
}

/** A parameter's value for each chosen table. One value serves them all. */
function forEach<Value>(
  chosen: Planned[],
  name: keyof TableChoices,
  values: Value[] = [],
): Value[] {
  if (values.length <= 1) return chosen.flatMap(() => values);
  if (values.length === chosen.length) return values;
  throw new WrongChoice(name, `Expected one, or one for each sheet that is read: ${chosen.length}`);
}

/** The columns of the first chosen table that is not sure, or else of the first. */
function described(chosen: Planned[]): NonNullable<PreviewReply["columns"]> {
  const { roles = [], sure = false } =
    (chosen.find(({ plan }) => !plan.sure) ?? chosen[0])?.plan ?? {};
  return { roles, sure };
}

/** Takes a person's word for the roles. A single list is for the tables that are laid out alike. */
function confirm(chosen: Planned[], lists: ColumnRole[][]): void {
  const usual = described(chosen).roles.join();
  for (const [place, roles] of forEach(chosen, "columns", lists).entries()) {
    const plan = chosen[place]?.plan;
    if (!plan || (lists.length === 1 && plan.roles.join() !== usual)) continue;
    // The first row has the count that a person sees, with empty cells and without a later row's extra one.
    const seen = (plan.header ?? plan.body[0])?.cells.length;
    const width = plan.roles.length;
    if (roles.length !== width && roles.length !== seen)
      throw new WrongChoice("columns", `Expected ${width} roles, one for each column`);
    plan.roles = Array.from(
      { length: Math.max(width, roles.length) },
      (_, at) => roles[at] ?? "skip",
    );
    plan.sure = true;
  }
}

/** What a chosen table adds to the preview. */
function given(plan: Plan, found: Finding[], areAllSure: boolean): Finding[] {
  if (areAllSure) return found;
  const titles = found.filter((finding) => "title" in finding);
  const line = (plan.header ?? plan.body[0])?.line ?? 1;
  const cause = plan.header ? "unsure-columns" : "no-header";
  return plan.sure ? titles : [...titles, { line, ...problem(cause) }];
}

function leftOut({ table, isKey }: Planned): Finding {
  const cause = isKey ? "key-sheet" : table.hidden ? "hidden-sheet" : "skipped-sheet";
  return { line: 1, note: { cause } };
}

function shown({ table, plan }: Planned): Omit<PreviewTable, "chosen" | "sample"> {
  const { above, header, body, roles, sure } = plan;
  const hasText = (row: Row): boolean => textsOf(row).length > 0;
  const rows = [
    ...above.filter(hasText).slice(-SHOWN.above),
    ...(header ? [header] : []),
    ...body.filter(hasText).slice(0, SHOWN.rows),
  ];
  return {
    ...(table.sheet !== undefined && {
      sheet: clipped(table.sheet, SHOWN.characters),
      hidden: table.hidden,
    }),
    ...{ roles, sure, header: header?.line ?? 0, rowCount: table.rows.filter(hasText).length },
    rows: rows.map((row) => ({
      line: row.line,
      cells: roles.map((_, column) => clipped(textAt(row, column), SHOWN.characters)),
    })),
  };
}

/** The first few questions, without their pictures, which could make the reply many times larger. */
function sampleFrom(found: Finding[], locale: Locale): PreviewTable["sample"] {
  const preview = new Preview(null, packProblemMessages[locale]);
  for (const finding of found.slice(0, SHOWN.findings)) {
    if ("draft" in finding)
      preview.add({ ...finding, draft: { ...finding.draft, picture: undefined } });
  }
  return preview.finish().questions.slice(0, SHOWN.questions);
}
