import { placeOfLetter } from "../../letters";
import { fromWeb, type Line } from "../text";

const BOLD = /^\*\*([^*]+)\*\*/;
const BULLET = /^[-•*]\s+(?=\(?[a-l][.)])/i;
/** One space is not enough before `B.`, which may be someone's initial. */
const NEXT_OPTION = /(?<=\S)(?:(?:\t\s{0,40}| \s{1,40})(?=[b-l][.)])| (?=[b-l]\) ))/i;

/** Those with any text, with each option on a line of its own and its letter followed by a stop. */
export function linesOf(text: string): Line[] {
  const lines = text.split("\n").flatMap((saved, index) => {
    const plain = fromWeb(saved).trim().replace(BULLET, "").replace(BOLD, "$1");
    return plain ? sideBySide(plain).map((part) => ({ line: index + 1, text: part })) : [];
  });
  const placeIn = (line: Line | undefined): number =>
    line && /^[a-z](?: +[^\s.):–-]|-\S)/i.test(line.text) ? placeOfLetter(line.text) : -1;
  let next = 0;
  return lines.map((line, index) => {
    const place = placeIn(line);
    const isInRun = place === 0 ? placeIn(lines[index + 1]) === 1 : place === next;
    next = isInRun ? place + 1 : 0;
    return isInRun ? { ...line, text: line.text.replace(/[ -]/, ". ") } : line;
  });
}

/** "Both a) and b)" after `C)` is one option, as its letters do not follow on. */
function sideBySide(text: string): string[] {
  const parts = /^[a-l][.)]/i.test(text) ? text.split(NEXT_OPTION) : [];
  const isRun = parts.every((part, index) => placeOfLetter(part) === placeOfLetter(text) + index);
  return parts.length > 1 && isRun ? parts : [text];
}
