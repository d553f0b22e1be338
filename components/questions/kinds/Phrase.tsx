import type { ReactNode } from "react";
import { QuestionText } from "../QuestionText";
import { spoken } from "../spoken";

/**
 * A line such as "Paris or Lyon", in pieces. A string is shown as it is. An object is a question's
 * own text, such as an option, and may hold code or a formula. They are kept apart so that a `$` in
 * one piece cannot pair with a `$` in the next.
 */
export type Pieces = readonly (string | { readonly text: string })[];

export function joined(pieces: Pieces, separator: string): Pieces {
  return pieces.flatMap((piece, index) => (index > 0 ? [separator, piece] : [piece]));
}

export function Phrase({ pieces }: { pieces: Pieces }): ReactNode {
  return pieces.map((piece, index) => (
    <bdi key={index}>{typeof piece === "string" ? piece : <QuestionText text={piece.text} />}</bdi>
  ));
}

export function spokenPhrase(pieces: Pieces): string {
  return pieces.map((piece) => (typeof piece === "string" ? piece : spoken(piece.text))).join("");
}
