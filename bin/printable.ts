const MAX_QUOTED = 160;

/** Makes text safe to print as one line: control characters and invisible marks are written as escapes. */
export function printable(text: string): string {
  return text
    .replace(/[\t\r\n ]+/g, " ")
    .replace(
      /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
      (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
    );
}

/** Quotes the start of another program's output, made safe to print. */
export function quoted(text: string): string {
  const said = text.trim();
  return `“${printable(said.slice(0, MAX_QUOTED))}${said.length > MAX_QUOTED ? "…" : ""}”`;
}
