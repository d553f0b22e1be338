import type { Locale } from "../../../../games/game";
import { problem, type Finding } from "../finding";
import { hasQuestions, readTable } from "../spreadsheet";
import type { Row } from "../spreadsheet/row";
import { patternsIn, rowsOf, sharedStrings, type Book } from "./sheet";
import { Damaged, walk, type Parts } from "./xml";

type Sheet = { name: string; isHidden: boolean; rows: Row[] };

/** Reads every visible sheet, in order. If there are several, each finding names its sheet. */
export function* readWorkbook(parts: Parts, locale: Locale): Generator<Finding> {
  const sheets = sheetsOf(parts, locale)?.filter(({ rows }) => rows.length > 0);
  if (!sheets) return yield { line: 1, ...problem("damaged") };
  if (sheets.length === 1 && sheets[0]) return yield* readTable(sheets[0].rows, locale);
  for (const { name: sheet, isHidden, rows } of sheets) {
    if (isHidden || !hasQuestions(rows))
      yield { line: 1, sheet, note: { cause: isHidden ? "hidden-sheet" : "skipped-sheet" } };
    else for (const finding of readTable(rows, locale)) yield { ...finding, sheet };
  }
}

function sheetsOf(parts: Parts, locale: Locale): Sheet[] | null {
  try {
    const paths = pathsIn(parts.get("xl/_rels/workbook.xml.rels") ?? "");
    const unread = new Map(parts);
    // Each part is given once, or a thousand sheets could all name the same large one.
    const take = (key: string): string | undefined => {
      const path = paths.get(key) ?? `xl/${key.toLowerCase()}.xml`;
      const xml = unread.get(path);
      unread.delete(path);
      return xml;
    };
    const book: Book = {
      locale,
      from1904: false,
      strings: sharedStrings(take("sharedStrings")),
      patterns: patternsIn(take("styles")),
      spent: { cells: 0, characters: 0 },
    };
    const sheets: Sheet[] = [];
    walk(parts.get("xl/workbook.xml") ?? "", {
      open(tag, attribute) {
        if (tag === "workbookPr") book.from1904 ||= /1|true/.test(attribute("date1904") ?? "");
        if (tag !== "sheet") return;
        const xml = take(attribute("id") ?? "");
        if (xml === undefined) throw new Damaged();
        const isHidden = /hidden/i.test(attribute("state") ?? "");
        sheets.push({ name: attribute("name") ?? "", isHidden, rows: rowsOf(xml, book) });
      },
    });
    return sheets;
  } catch (error) {
    if (error instanceof Damaged) return null;
    throw error;
  }
}

/** The path of each part of the workbook, by its id and by its type. */
function pathsIn(relations: string): Map<string, string> {
  const paths = new Map<string, string>();
  walk(relations, {
    open(_, attribute) {
      const target = attribute("Target")?.toLowerCase();
      if (!target) return;
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      paths.set(attribute("Id") ?? "", path).set(attribute("Type")?.split("/").at(-1) ?? "", path);
    },
  });
  return paths;
}
