const FORMULA = /^[=+\-@＝＋－＠]/;
const FROM_WEB = /&#?\w{1,32};|\u00a0/;
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const MONTH = /(?:jan|ene|feb|mar|a[pb]r|may|jun|jul|a[ug][go]|sep|oct|nov|d[ei]c)[a-z]{0,7}/gi;
const FIGURES = /^[\d\s.,:/%$€£()+-]+$/;

/** A spreadsheet would run it or make a number or a date of it, or our reader would decode it. */
function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, "");
  if (FORMULA.test(bare) || FROM_WEB.test(bare)) return true;
  if (!/\d/.test(bare) || WHOLE_NUMBER.test(bare)) return false;
  return FIGURES.test(bare.replace(MONTH, "").replace(/(?<=\d)e(?=[+-]?\d)|[ap]m$/i, ""));
}

/** A leading apostrophe, which marks a cell as text. */
export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** Null where the cell has no guard, as `'Tis` and `'90s` have none. */
export function unguarded(cell: string): string | null {
  return cell.startsWith("'") && needsGuard(cell) ? cell.slice(1) : null;
}
