/** `n` stands for a line break. */
const SPECIAL = "~=#{}:\\n";

/** Each escaped character as a control character, of which the text has none, so no search finds it. */
export function masked(text: string): string {
  return text.replace(/\\([~=#{}:\\n])/g, (_, special: string) =>
    String.fromCharCode(1 + SPECIAL.indexOf(special)),
  );
}

export function unmasked(text: string): string {
  return text.replace(/[\x01-\x08]/g, (mask) =>
    mask === "\x08" ? "\n" : SPECIAL.charAt(mask.charCodeAt(0) - 1),
  );
}
