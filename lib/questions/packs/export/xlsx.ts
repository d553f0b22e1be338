import { escapeUTF8 } from "entities/escape";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { columnName } from "../letters";

/** An empty text leaves its cell empty. */
export type Cell = string | number;

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-";

/** Style 1 wraps its text, and has the format "@", so that it stays text when someone edits it. */
const STYLES = `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment wrapText="1"/></xf></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

export type Worksheet = {
  /** Up to 31 letters and spaces. */
  name: string;
  rows: Iterable<Cell[]>;
  widths: number[];
  /** Its first row and first column stay in sight. */
  hasHeadings?: boolean;
};

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const FROZEN =
  '<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>';

/** A workbook of one sheet, with columns of these widths. */
export function workbookOf(rows: Cell[][], widths: number[]): Uint8Array<ArrayBuffer> {
  const pieces = [...workbookPieces([{ name: "Sheet1", rows, widths }])];
  return Uint8Array.from(pieces.flatMap((piece) => [...piece]));
}

/**
 * A workbook's bytes in pieces, many of them empty. Each takes no more work than one row, so that a
 * server can take turns with others. No cell is ever a formula.
 */
export function* workbookPieces(sheets: readonly Worksheet[]): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for (const [path, texts] of partsOf(sheets)) {
    const file = new ZipDeflate(path, { level: 3 });
    zip.add(file);
    file.push(strToU8(DECLARATION));
    for (const text of texts) {
      file.push(strToU8(text));
      yield* ready.length > 0 ? ready.splice(0) : [new Uint8Array()];
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** Each file of the archive, in pieces of XML. The strings are known only once the sheets are read. */
function partsOf(sheets: readonly Worksheet[]): (readonly [string, Iterable<string>])[] {
  const strings = new Map<string, number>();
  const inWorkbook = [
    ...sheets.map(
      (sheet, at) =>
        ["worksheet", `worksheets/sheet${at + 1}.xml`, sheetXml(sheet, strings)] as const,
    ),
    ["sharedStrings", "sharedStrings.xml", stringsXml(strings)] as const,
    ["styles", "styles.xml", [STYLES]] as const,
  ];
  const types = [["sheet.main", "workbook.xml"], ...inWorkbook].map(
    ([kind, path]) =>
      `<Override PartName="/xl/${path}" ContentType="${TYPE}officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  const tabs = sheets.map(
    ({ name }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const outer = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relationsTo([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsTo(inWorkbook.map(([kind, path]) => [kind, path])),
  };
  return [
    ...Object.entries(outer).map(([path, xml]) => [path, [xml]] as const),
    ...inWorkbook.map(([, path, texts]) => [`xl/${path}`, texts] as const),
  ];
}

function* sheetXml(sheet: Worksheet, strings: Map<string, number>): Generator<string> {
  const columns = sheet.widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  yield `<worksheet ${MAIN}>${sheet.hasHeadings ? FROZEN : ""}<cols>${columns.join("")}</cols><sheetData>`;
  const cellOf = (cell: Cell, name: string): string => {
    if (typeof cell === "number") return `<c r="${name}"><v>${cell}</v></c>`;
    if (cell && !strings.has(cell)) strings.set(cell, strings.size);
    return cell && `<c r="${name}" s="1" t="s"><v>${strings.get(cell)}</v></c>`;
  };
  let row = 0;
  for (const cells of sheet.rows) {
    const number = ++row;
    const filled = cells.map((cell, column) => cellOf(cell, columnName(column) + number));
    yield `<row r="${number}">${filled.join("")}</row>`;
  }
  yield "</sheetData></worksheet>";
}

function* stringsXml(strings: ReadonlyMap<string, number>): Generator<string> {
  yield `<sst ${MAIN}>`;
  for (const text of strings.keys()) yield stringItem(text);
  yield "</sst>";
}

function relationsTo(parts: readonly (readonly string[])[]): string {
  const links = parts.map(
    ([kind, path], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

/** Excel writes a character that XML cannot hold as `_xFFFF_`, so text of that shape is escaped too. */
function stringItem(text: string): string {
  const safe = text.replace(
    /_(?=x[\da-f]{4}_)|[^\t\n -\ufffd]/gi,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
  return `<si><t xml:space="preserve">${escapeUTF8(safe)}</t></si>`;
}
