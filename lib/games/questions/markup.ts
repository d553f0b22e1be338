/** A piece of a question's text. A `block` is code, or a formula, that has a line to itself. */
export type Piece =
  | { readonly kind: "words"; readonly text: string }
  | { readonly kind: "code" | "formula"; readonly text: string; readonly isBlock: boolean };

const MARKED = new RegExp(
  [
    /\n?```(?:[\w+#-]*\n)?(?<block>[^]+?)\n?```\n?/u,
    // A backtick inside a word stands for an apostrophe, as in "Hawai`i".
    /(?<![\p{L}\d])`(?<code>[^`\n]+)`/u,
    /(?<![\\$])\$\$(?<display>[^$]+)\$\$(?!\$)/u,
    // A sign beside a digit or a letter belongs to a price or a name, as in "5$", "$10" and "$a+$b".
    /(?<![\p{L}\d\\$])\$(?<formula>(?:[^$\\\n]|\\.)+)\$(?![\d$]|(?!th\b)\p{L})/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gu",
);

const LATEX = /\\[a-z]|\^|_\{/i;
/** What lies between two signs that are quoted or in brackets, as in "($) or ($)". */
const BETWEEN_QUOTED = /^[)"”»]|[("“«]$/;
/** An amount, and later a word of a sentence, as in "$5 (or 5$)". */
const AFTER_A_PRICE = /^ ?\d.*[ (](?!(?:sin|sen|cos|tan|log|ln|mod) )\p{L}{2,} [\p{L}\d]/u;

/** Signs that stand apart from what is between them, as in "in $ or $?", need more evidence. */
function isFormula(text: string): boolean {
  if (LATEX.test(text)) return true;
  if (BETWEEN_QUOTED.test(text) || AFTER_A_PRICE.test(text)) return false;
  return text === text.trim() || /\b[a-z] ?=/i.test(text);
}

/** Splits a text into plain words, code between backticks, and LaTeX between dollar signs. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  MARKED.lastIndex = 0;
  for (let match = MARKED.exec(text); match; match = MARKED.exec(text)) {
    const { block, code, display, formula = "" } = match.groups ?? {};
    const kind = (block ?? code) ? "code" : "formula";
    const inner = block ?? code ?? display ?? formula;
    if (kind === "formula" && !isFormula(inner)) {
      MARKED.lastIndex = match.index + 1;
      continue;
    }
    pieces.push(
      { kind: "words", text: text.slice(from, match.index) },
      { kind, text: inner, isBlock: Boolean(block ?? display) },
    );
    from = MARKED.lastIndex;
  }
  pieces.push({ kind: "words", text: text.slice(from) });
  return pieces.filter((piece) => piece.text !== "");
}
