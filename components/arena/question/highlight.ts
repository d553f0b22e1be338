import type { TokenStream } from "prismjs";
import Prism from "prismjs/components/prism-core";
import "prismjs/components/prism-clike";
// Before JavaScript, whose grammar takes it in.
import "prismjs/components/prism-regex";
import "prismjs/components/prism-javascript";
import "prismjs/components/prism-sql";
import "prismjs/components/prism-http";
import type { Exhibits } from "@/lib/games/questions/choice";

// Without this, Prism would search the page for code to rewrite.
Prism.manual = true;

export type Snippet = NonNullable<Exhibits["snippet"]>;
export type TokenKind = keyof typeof TOKENS | "gap";
type Piece = { readonly text: string; readonly kind: TokenKind | null };

/** Prism's types of token, grouped by the style that they share. */
const TOKENS = {
  keyword: ["keyword", "anchor", "quantifier", "alternation", "method", "header-name"],
  string: ["string", "regex", "request-target", "header-value"],
  value: ["number", "boolean", "char-set", "char-class", "status-code"],
  name: ["function", "class-name", "group", "backreference"],
  comment: ["comment"],
};
const KINDS = ["keyword", "string", "value", "name", "comment"] as const;

/** The blank that a question asks to have filled in. */
const GAP = /(___)/;

/** A snippet in pieces, which together are its text, letter for letter. */
export function highlight({ language, text }: Snippet): Piece[] {
  const grammar = Prism.languages[language];
  return piecesOf(grammar ? Prism.tokenize(text, grammar) : text, null);
}

function piecesOf(stream: TokenStream, kind: TokenKind | null): Piece[] {
  if (typeof stream === "string") {
    return stream.split(GAP).map((text, index) => ({ text, kind: index % 2 === 0 ? kind : "gap" }));
  }
  if (Array.isArray(stream)) return stream.flatMap((each) => piecesOf(each, kind));
  return piecesOf(stream.content, KINDS.find((each) => TOKENS[each].includes(stream.type)) ?? kind);
}
