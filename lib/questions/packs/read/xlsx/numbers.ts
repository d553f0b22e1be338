import { format, isDateFormat, isPercentFormat } from "numfmt";
import type { Locale } from "../../../../games/game";
import { exactly, rounded } from "../amount";
import type { Cell } from "../table/row";
import { walk } from "./xml";

/** Those that a workbook need not spell out. 14 and 22 follow the computer, so they are ISO here. */
const BUILT_IN: Record<string, string> = {
  ...{ 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00" },
  ...{ 12: "# ?/?", 13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy" },
  ...{ 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm" },
  ...{ 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0" },
};

const LONGEST_PATTERN = 120;
/** Excel's own limit is about 250, and the formatter keeps each one that it meets. */
const MOST_PATTERNS = 250;
const DAYS_FROM_1900_TO_1904 = 1462;

/** The number format of each cell style, where it has one. */
export function patternsIn(styles: string | undefined): (string | undefined)[] {
  const [own, ids]: [Map<string, string>, string[]] = [new Map(), []];
  let section = "";
  if (!styles) return [];
  walk(styles, {
    open(tag, attribute) {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(tag)) section = tag;
      if (tag === "xf" && section === "cellXfs") ids.push(attribute("numFmtId") ?? "0");
      if (tag !== "numFmt" || section !== "numFmts" || own.size >= MOST_PATTERNS) return;
      const code = attribute("formatCode") ?? "";
      if (code.length <= LONGEST_PATTERN) own.set(attribute("numFmtId") ?? "", code);
    },
  });
  return ids.map((id) => own.get(id) ?? BUILT_IN[Number(id)]);
}

export type Showing = { locale: Locale; from1904: boolean };

/** Its text is what the sheet shows: `25%`, `1/2` or a date. A date has no amount. */
export function numberCell(value: number, pattern: string | undefined, showing: Showing): Cell {
  const plain = { text: String(rounded(value)), amount: exactly(rounded(value)) };
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return plain;
  const show = (number: number): string =>
    format(pattern, number, { locale: showing.locale, throws: false, invalid: "" }).trim();
  if (isDateFormat(pattern)) {
    const text = show(value + (showing.from1904 && value >= 1 ? DAYS_FROM_1900_TO_1904 : 0));
    return { text, failed: !/[\p{L}\d]/u.test(text) };
  }
  const amount = isPercentFormat(pattern) ? exactly(rounded(value * 100), "%") : plain.amount;
  return { text: show(value) || plain.text, amount };
}
