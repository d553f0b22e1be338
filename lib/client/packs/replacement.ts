import type { PackQuestion } from "../../games/questions/kinds";

/** How the questions of a corrected file differ from those of the pack that it is for. */
export type Replacement = {
  same: number;
  changed: { before: PackQuestion; after: PackQuestion }[];
  added: PackQuestion[];
  removed: PackQuestion[];
  /** How many of the changed questions have a picture in the pack, and none in the file. */
  picturesLost: number;
};

function contentOf(question: PackQuestion): string {
  const fields = Object.entries(question).filter(([name]) => name !== "id");
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function replacementOf(
  saved: readonly PackQuestion[],
  next: readonly PackQuestion[],
): Replacement {
  const byText = new Map(saved.map((question) => [question.text, question]));
  const pairs = next.map((after) => ({ before: byText.get(after.text), after }));
  const kept = pairs.flatMap(({ before, after }) => (before ? [{ before, after }] : []));
  const changed = kept.filter(({ before, after }) => contentOf(before) !== contentOf(after));
  const matched = new Set(kept.map(({ before }) => before));
  return {
    same: kept.length - changed.length,
    changed,
    added: pairs.flatMap(({ before, after }) => (before ? [] : [after])),
    removed: saved.filter((question) => !matched.has(question)),
    picturesLost: changed.filter(({ before, after }) => before.picture && !after.picture).length,
  };
}
