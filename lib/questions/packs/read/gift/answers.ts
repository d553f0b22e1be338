/** `weight` is its share of the credit, in per cent. */
export type Answer = { mark: string; weight: number; text: string; feedback: string };

/** Null where something comes before the first `=` or `~`. */
export function answersIn(block: string): Answer[] | null {
  // A word processor or a PDF gives other tildes.
  const text = block.replace(/(?<!\S)[˜∼～](?=\S)/g, "~").trim();
  if (!/^[=~]/.test(text)) return null;
  return text
    .split(startsIn(text))
    .filter((each) => each.trim())
    .map(answerOf);
}

/**
 * GIFT wants the `=` of "2 + 2 = 4" escaped, and people forget. So an `=` begins an answer only
 * where it is set out as the others are: on its own line, or after a space.
 */
function startsIn(text: string): RegExp {
  if (/\n[=~]/.test(text) && /^=/m.test(text) && !/ ~/.test(text)) return /(?<=\n)(?=[=~])/;
  if (/\n[=~]/.test(text)) return /(?<=\n)(?=[=~])|(?<= )(?=~|=[^\s=])/;
  if (!/\s[=~]/.test(text)) return /(?=[=~])/;
  if (!/\s~/.test(text) && /[^\s=]~/.test(text)) return /(?=~)|(?<!\s)(?==)|(?==\S)/;
  return /^.\s/.test(text) ? /(?=~)|(?<=\s)(?==)/ : /(?=~)|(?<=\s)(?==\S)/;
}

function answerOf(saved: string): Answer {
  const [mark, rest] = [saved.charAt(0), saved.slice(1).trim()];
  const [weighed = "", percent] = /^%(-?\d{1,3}(?:[.,]\d{1,20})?)%/.exec(rest) ?? [];
  const [text, feedback] = withFeedback(rest.slice(weighed.length));
  const weight = percent ? Number(percent.replace(",", ".")) : mark === "=" ? 100 : 0;
  return { mark, weight, text, feedback };
}

/** Neither the `#` of `&#233;` nor that of a closing "C#" begins any feedback. */
export function withFeedback(answer: string): [string, string] {
  const at = answer.search(/(?<!&)#(?!(?<=\b[A-G]#)(?:#|$))/);
  return at < 0 ? [answer, ""] : [answer.slice(0, at).trim(), answer.slice(at + 1).trim()];
}
