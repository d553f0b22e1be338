export type Key =
  | { readonly kind: "character"; readonly text: string }
  | { readonly kind: "scale"; readonly text: string }
  | { readonly kind: "erase" }
  | { readonly kind: "sign" };

export const LONGEST_TYPED = 28;

function negated(digits: string): string {
  return digits.startsWith("-") ? digits.slice(1) : `-${digits}`;
}

/** The field's text after a key. A scale word stays last, and there is only ever one. */
export function press(typed: string, key: Key): string {
  const wordAt = typed.search(/\p{L}/u);
  const digits = (wordAt < 0 ? typed : typed.slice(0, wordAt)).trimEnd();
  const word = wordAt < 0 ? "" : typed.slice(wordAt);
  if (key.kind === "erase") return word ? digits : digits.slice(0, -1);
  const parts =
    key.kind === "scale"
      ? [/^-?$/.test(digits) ? `${digits}1` : digits, key.text === word ? "" : key.text]
      : [key.kind === "sign" ? negated(digits) : digits + key.text, word];
  const next = parts.join(" ").trimEnd();
  return next.length > LONGEST_TYPED ? typed : next;
}
