import { createHash } from "node:crypto";
import type { Card } from "../../questions/packs/deal";
import { sortedOptions, type PackQuestion } from "../../questions/packs/question";

/** The same through any edit that leaves the question and its answer alone. */
export function fingerprintOf(question: PackQuestion): string {
  const answer = "options" in question ? sortedOptions(question).right.sort() : question.value;
  const hash = createHash("sha256").update(JSON.stringify([question.text, answer]));
  return hash.digest("base64url").slice(0, 12);
}

/** A key names its revision, so that a match keeps to the one that it began with. */
export function cardsOf(revision: string, questions: readonly PackQuestion[]): Card[] {
  return questions.map((question, index) => ({
    key: `${revision}:${fingerprintOf(question)}:${index}`,
    question,
  }));
}

export function readKey(key: string): { revision: string; fingerprint: string } {
  const [revision = "", fingerprint = ""] = key.split(":");
  return { revision, fingerprint };
}
