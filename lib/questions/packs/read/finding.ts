import type { PreviewReply } from "../../../api/packs";
import type { PackQuestion } from "../../../games/questions/kinds";
import type { PackProblemTexts } from "../../../i18n/pack-problems";

/** One way to read an unclear answer, such as by its `position` or with a `decimal-comma`. */
export type Way = keyof PackProblemTexts["ways"];

/** The cause of a problem or a note. `value` is what its message quotes. */
export type Flaw = { cause: keyof PackProblemTexts["causes"]; value?: string };

export type Reading = { way: Way; draft: PackQuestion };

/** What one place in a file turned out to be. A `draft` is a question that is not yet checked. */
export type Outcome =
  | { draft: PackQuestion; notes?: Flaw[] }
  | { problem: Flaw; readings?: Reading[] }
  | { note: Flaw }
  | { title: string };

/** An outcome with its place in the file. `source` is the text that was there. */
export type Finding = Outcome & { line: number; sheet?: string; source?: string };

export type Opened = { format: PreviewReply["format"]; findings: Iterable<Finding> };

export function problem(cause: Flaw["cause"], value?: string): { problem: Flaw } {
  return { problem: { cause, value } };
}
