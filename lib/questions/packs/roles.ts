/** What a column of a table can hold. */
export const COLUMN_ROLES = [
  "question",
  /** One option, right or wrong. */
  "option",
  /** All the options, in one cell. */
  "options",
  /** The right answer: its text, or the letter, number or tick of an option. */
  "answer",
  /** An option that is wrong. */
  "wrong",
  /** The kind of question, such as "Poll". */
  "type",
  /** The answer to a question that has no options, where it has a column of its own. */
  "value",
  "unit",
  "margin",
  "seconds",
  "category",
  "explanation",
  "picture",
  /** The description of the row's picture. */
  "alt",
  "skip",
] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The roles that several columns of one table may have. */
export const REPEATABLE_ROLES: readonly ColumnRole[] = [
  "option",
  "answer",
  "wrong",
  "picture",
  "skip",
];

/** What keeps a table from being read with these roles, if anything does. */
export function faultInRoles(roles: readonly ColumnRole[]): "no-question" | "repeated" | null {
  if (!roles.includes("question")) return "no-question";
  const single = roles.filter((role) => !REPEATABLE_ROLES.includes(role));
  return new Set(single).size < single.length ? "repeated" : null;
}
