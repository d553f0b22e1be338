const FORMULA = /^[=+\-@＝＋－＠]/;
const FROM_WEB = /&#?\w{1,32};|\u00a0/;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const MONTH = /(?:jan|ene|feb|mar|a[pb]r|may|jun|jul|a[ug][go]|sep|oct|nov|d[ei]c)[a-z]{0,7}/gi;
const FIGURES = /^[\d\s.,:/%$€£()+-]+$/;

/**
 * Whether a spreadsheet would take the text for a formula, a number or a date, or our reader would
 * decode entities in it.
 */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  if (FORMULA.test(bare) || FROM_WEB.test(bare)) return true;
  if (!/\d/.test(bare) || WHOLE_NUMBER.test(bare)) return false;
  return FIGURES.test(bare.replace(MONTH, "").replace(/(?<=\d)e(?=[+-]?\d)|[ap]m$/i, ""));
}

/** Adds a leading apostrophe where one is needed, which tells a spreadsheet that the cell is text. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** The cell without that apostrophe. Null if it has none, or it is part of the text, as in `'90s`. */
export function unguarded(cell: string): string | null {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : null;
}
