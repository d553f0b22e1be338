/** The text of a file as editors save it: UTF-8, UTF-16 of either order, or else Windows-1252. */
export function decodeSaved(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0)
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => WINDOWS_MARKS[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
}

/** Bytes 0x80 to 0x9F, where Windows-1252 is not Latin-1. Node 20's own decoder gets them wrong. */
const WINDOWS_MARKS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
