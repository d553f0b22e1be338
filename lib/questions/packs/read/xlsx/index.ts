import type { Locale } from "../../../../games/game";
import { MOST_SHEETS, PastLimit } from "../finding";
import type { Table } from "../spreadsheet/row";
import { Pictures } from "./pictures";
import { patternsIn, rowsOf, sharedStrings, type Book } from "./sheet";
import { Damaged, relationsOf, walk, type Parts } from "./xml";

const WORKBOOK = "xl/workbook.xml";

/** The sheets that have any text, in order, or null if the workbook is damaged. */
export function sheetsOf(parts: Parts, locale: Locale): Table[] | null {
  try {
    const paths = relationsOf(parts, WORKBOOK);
    const unread = new Map(parts);
    // Each part is given once, or a thousand sheets could all name the same large one.
    const take = (key: string): string | undefined => {
      const path = paths.get(key) ?? `xl/${key.toLowerCase()}.xml`;
      const xml = unread.get(path);
      unread.delete(path);
      return xml;
    };
    const pictures = new Pictures(parts);
    const book: Book = {
      locale,
      from1904: false,
      strings: sharedStrings(take("sharedStrings")),
      patterns: patternsIn(take("styles")),
      inCells: pictures.inCells(),
      spent: { cells: 0, characters: 0 },
    };
    const sheets: Table[] = [];
    walk(parts.get(WORKBOOK) ?? "", {
      open(tag, attribute) {
        if (tag === "workbookPr") book.from1904 ||= /1|true/.test(attribute("date1904") ?? "");
        if (tag !== "sheet") return;
        const id = attribute("r:id") ?? "";
        const xml = take(id);
        if (xml === undefined) throw new Damaged();
        const rows = rowsOf(xml, pictures.over(paths.get(id) ?? ""), book);
        const hidden = /hidden/i.test(attribute("state") ?? "");
        if (rows.some(({ cells }) => cells.length > 0))
          sheets.push({ sheet: attribute("name") ?? "", hidden, rows });
        if (sheets.length > MOST_SHEETS) throw new PastLimit("sheets");
      },
    });
    return sheets;
  } catch (error) {
    if (error instanceof Damaged) return null;
    throw error;
  }
}
