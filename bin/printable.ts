const MAX_QUOTED = 160;

/** One line that a terminal shows as it is: controls and invisible marks are spelt out. */
export function printable(text: string): string {
  return text
    .replace(/[\t\r\n ]+/g, " ")
    .replace(
      /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu,
      (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`,
    );
}

/** The start of what another program said. */
export function quoted(text: string): string {
  const said = text.trim();
  return `“${printable(said.slice(0, MAX_QUOTED))}${said.length > MAX_QUOTED ? "…" : ""}”`;
}
