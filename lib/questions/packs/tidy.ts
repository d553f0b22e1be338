/** With the two marks that would turn the letters round. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u200b\u202d\u202e\u2060\ufeff]/gu;

/** With one kind of line break, and nothing that a database would refuse. */
export function tidy(text: string): string {
  if (!/[^ -~¡-ÿ]/.test(text)) return text.trim();
  return text
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .trim();
}
