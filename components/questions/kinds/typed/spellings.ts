import type { Seat } from "@/lib/games/game";
import type { Guess } from "@/lib/games/questions/kinds";
import type { TypedGuess } from "@/lib/games/questions/typed";
import type { Revealed } from "../contract";

export type Spelling = { readonly text: string; readonly correct: boolean; readonly seats: Seat[] };

export function keyOf(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, " ").trim();
}

/** The different answers, the commonest first. Case and spacing make no difference, but an accent does. */
export function spellingsIn({ marks }: Pick<Revealed<TypedGuess>, "marks">): Spelling[] {
  const spellings = new Map<string, Spelling>();
  for (const [seat, { answer, correct }] of marks.entries()) {
    if (!answer) continue;
    const key = keyOf(answer.text);
    const spelling = spellings.get(key) ?? { text: answer.text, correct, seats: [] };
    spelling.seats.push(seat);
    spellings.set(key, spelling);
  }
  return [...spellings.values()].sort((a, b) => b.seats.length - a.seats.length);
}

/** Whether the host may accept this answer. A bare "?" is no attempt, and is what a computer types. */
export function isRefusedSpelling(mark: { answer: Guess | null; correct: boolean }): boolean {
  const { answer, correct } = mark;
  return answer !== null && "text" in answer && answer.text !== "?" && !correct;
}
