import type { SavedLine } from "../text";
import { EXPLANATION, optionIn, touches } from "./lines";

/** One answer of a key, such as "3. B". */
export type KeyEntry = { line: number; number: number; answer: string; explanation?: string };

/** The lines of some questions, and the key that follows them. */
export type Section = { lines: SavedLine[]; key: KeyEntry[] };

const HEADING =
  /^[#*=_ -]{0,9}(?:(?:correct )?answers|answer (?:key|sheet)|key|solutions|soluciones|solucionario|(?:(?:clave|hoja|plantilla) de )?respuestas(?: correctas)?|claves?)(?: (?:to|for|de|del|al?) [^:?]{1,40}(?=:|$))?[*=_ :.-]{0,9}(.*)$/i;

const NUMBER = "(?:(?:question|pregunta|q) ?)?(\\d{1,4})";
const LETTER = "\\(?[a-l]\\)?(?![\\p{L}\\d])";
const LETTERS = `${LETTER}(?:(?: ?[,/&+] ?| (?:and|y) )${LETTER}){0,11}`;
/** "1. B", "1-b" or "1B", of which a line may have many. */
const SHORT_ENTRY = new RegExp(
  `${NUMBER}[\\s.):=–—>→-]{0,6}(${LETTERS}|(?:true|false|verdadero|falso|[tv])(?![\\p{L}\\d]))[\\s,;|./–—-]*`,
  "giuy",
);
/** "1. Paris", or "1. B – because…". */
const LONG_ENTRY = new RegExp(`^${NUMBER} ?(?:\\.-|[.):=–-](?!\\d)|\\t)\\s*(.+)$`, "is");
const EXPLAINED = new RegExp(`^(${LETTERS})(?: [–—-] |: )(.+)$`, "isu");

function shortEntries(text: string, line: number): KeyEntry[] {
  const matches = [...text.matchAll(SHORT_ENTRY)];
  const isWhole = matches.reduce((length, [each]) => length + each.length, 0) === text.length;
  return isWhole
    ? matches.map(([, number, answer = ""]) => ({ line, number: Number(number), answer }))
    : [];
}

function entriesIn(text: string, line: number): KeyEntry[] {
  const short = shortEntries(text, line);
  const [, number, said] = short.length > 0 ? [] : (LONG_ENTRY.exec(text) ?? []);
  if (!said) return short;
  const [, answer = said, explanation] = EXPLAINED.exec(said) ?? [];
  return [{ line, number: Number(number), answer, explanation }];
}

/** Takes the answer keys out of a text. It may have one at its end, or one after each unit. */
export function* sectionsOf(lines: SavedLine[]): Generator<Section> {
  let from = 0;
  for (let at = 0; at < lines.length; at++) {
    const { key, end } = keyAt(lines, at);
    if (key.length === 0) continue;
    yield { lines: lines.slice(from, at), key };
    [from, at] = [end, end - 1];
  }
  // With no heading, a key is known only by being the last lines, and nothing but letters.
  const end = lines.findLastIndex(({ text, line }) => shortEntries(text, line).length === 0) + 1;
  const key = lines
    .slice(Math.max(from, end))
    .flatMap(({ text, line }) => shortEntries(text, line));
  yield key.length > 1
    ? { lines: lines.slice(from, end), key }
    : { lines: lines.slice(from), key: [] };
}

/** The key whose heading is at this place, if any, and the place of the first line after it. */
function keyAt(lines: SavedLine[], start: number): { key: KeyEntry[]; end: number } {
  const heading = lines[start];
  const rest = heading && HEADING.exec(heading.text)?.[1];
  const key = heading && rest ? shortEntries(rest, heading.line) : [];
  let end = start + 1;
  if (rest === undefined || (rest && key.length === 0)) return { key, end };
  const numbers = new Set(key.map(({ number }) => number));
  for (let next = lines[end]; next; next = lines[++end]) {
    const [last, entries] = [key.at(-1), entriesIn(next.text, next.line)];
    if (optionIn(lines[end + 1]?.text).place === 0) break;
    const explanation = EXPLANATION.exec(next.text)?.[1];
    if (last && !entries[0] && (explanation || touches(lines[end - 1], next)))
      last.explanation = `${last.explanation ?? ""} ${(explanation ?? next.text).trim()}`;
    else if (!entries[0] || numbers.has(entries[0].number)) break;
    for (const entry of entries) {
      key.push(entry);
      numbers.add(entry.number);
    }
  }
  return { key, end };
}
