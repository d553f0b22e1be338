import type { Way } from "../finding";

/** Which column holds what. */
export type Layout = {
  question: number;
  /** In the order of their own numbers or letters, wherever they stand. */
  options: number[];
  answers: number[];
  wrong: number[];
  /** Its name is a plural, so one cell may hold several. */
  isWrongList?: boolean;
  /** Options in one cell. */
  list?: number;
  value?: number;
  unit?: number;
  margin?: number;
  category?: number;
  explanation?: number;
  /** Neither read nor missed: numbering. */
  skipped: number[];
  /** How the header says that answers are written. */
  way?: Way;
  /** How many columns it knew by name. */
  named: number;
  /** No header names the question's column. */
  isGuessed: boolean;
};

/** The columns to which it gives a part. */
export function columnsOf(layout: Layout): Set<number | undefined> {
  const { named, way, isGuessed, isWrongList, ...roles } = layout;
  return new Set(Object.values(roles).flat());
}
