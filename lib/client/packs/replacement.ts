import type { PackQuestion } from "../../games/questions/kinds";
import { recognise, withoutId } from "../../questions/packs/recognise";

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
  const fields = Object.entries(withoutId(question)).filter(([, value]) => value !== undefined);
  return JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Compares a file's questions with the `saved` ones, which must have their ids. */
export async function replacementOf(
  saved: readonly PackQuestion[],
  next: readonly PackQuestion[],
): Promise<Replacement> {
  const ids = await recognise(next, [], saved, async (items, map) => Array.from(items, map));
  const byId = new Map(saved.map((question) => [question.id, question]));
  const pairs = next.map((after, place) => ({ before: byId.get(ids[place]), after }));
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
