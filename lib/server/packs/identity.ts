import { createHash } from "node:crypto";
import { packKindOf, type PackQuestion } from "../../games/questions/kinds";
import { recognise, withoutId } from "../../questions/packs/recognise";
import { mapInSlices } from "../slices";

/** A saved question. Its results belong to its id. */
export type Identified = PackQuestion & { id: string };

/**
 * Gives an id to each question of a revision that was stored without them. The id is the one that
 * its results were stored under then: a hash of its text and answer.
 */
export async function withStoredIds(questions: readonly PackQuestion[]): Promise<Identified[]> {
  const seen = new Map<string, number>();
  return mapInSlices(questions, (question) => {
    if (question.id) return { ...question, id: question.id };
    const answer = packKindOf(question).pack.fingerprint(question);
    const hash = createHash("sha256").update(JSON.stringify([question.text, answer]));
    const id = hash.digest("base64url").slice(0, 12);
    const twins = seen.get(id) ?? 0;
    seen.set(id, twins + 1);
    return { id: `${id}${twins || ""}`, ...question };
  });
}

/**
 * Gives every question an id: the one that it came with, or else that of the old question that it
 * plainly is, or else a new one. `revision` is the random id of this save.
 */
export async function identify(
  questions: readonly PackQuestion[],
  before: readonly Identified[],
  revision: string,
): Promise<Identified[]> {
  const taken = new Set<string>();
  const ids = questions.map(({ id }) => (id && !taken.has(id) && taken.add(id) ? id : undefined));
  const isSettled = ids.every(Boolean) || before.every(({ id }) => taken.has(id));
  const found = isSettled ? ids : await recognise(questions, ids, before, mapInSlices);
  return questions.map((question, index) => ({
    id: found[index] ?? `${revision.slice(-6)}${index.toString(36)}`,
    ...withoutId(question),
  }));
}
