import type { PreviewReply } from "../../../api/pack-preview";
import type { PackProblemTexts } from "../../../i18n/pack-problems";
import type { PackQuestion } from "../../../games/questions/kinds";

export type Way = keyof PackProblemTexts["ways"];

/** `value` is what its message quotes. */
export type Flaw = { cause: keyof PackProblemTexts["causes"]; value?: string };

export type Reading = { way: Way; draft: PackQuestion };

/** A draft has a question's shape, but is yet to be tidied and checked. */
export type Outcome =
  | { draft: PackQuestion; notes?: Flaw[] }
  | { problem: Flaw; readings?: Reading[] }
  | { note: Flaw }
  | { title: string };

/** What a reader made of one place in the file. `source` is what was there. */
export type Finding = Outcome & { line: number; sheet?: string; source?: string };

export type Opened = { format: PreviewReply["format"]; findings: Iterable<Finding> };

export function problem(cause: Flaw["cause"], value?: string): { problem: Flaw } {
  return { problem: { cause, value } };
}
