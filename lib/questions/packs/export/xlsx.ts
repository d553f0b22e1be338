import { escapeUTF8 } from "entities/escape";
import { strToU8, zipSync } from "fflate";
import { letterOf } from "../letters";

/** An empty text leaves its cell empty. */
export type Cell = string | number;

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-";

/** Style 1 wraps its text, and has the format "@", so that it stays text when someone edits it. */
const STYLES = `<styleSheet ${MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts><fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment wrapText="1"/></xf></cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** A workbook of one sheet, with columns of these widths, up to 26. No cell is ever a formula. */
export function workbookOf(rows: Cell[][], widths: number[]): Uint8Array<ArrayBuffer> {
  const strings: string[] = [];
  const cellOf = (cell: Cell, name: string): string => {
    if (typeof cell === "number") return `<c r="${name}"><v>${cell}</v></c>`;
    return cell && `<c r="${name}" s="1" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  };
  const data = rows.map((cells, index) => {
    const filled = cells.map((cell, column) => cellOf(cell, letterOf(column) + (index + 1)));
    return `<row r="${index + 1}">${filled.join("")}</row>`;
  });
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const inWorkbook = [
    [
      "worksheet",
      "worksheets/sheet1.xml",
      `<worksheet ${MAIN}><cols>${columns.join("")}</cols><sheetData>${data.join("")}</sheetData></worksheet>`,
    ],
    [
      "sharedStrings",
      "sharedStrings.xml",
      `<sst ${MAIN}>${strings.map(stringItem).join("")}</sst>`,
    ],
    ["styles", "styles.xml", STYLES],
  ] as const;
  const types = [["sheet.main", "workbook.xml"], ...inWorkbook].map(
    ([kind, path]) =>
      `<Override PartName="/xl/${path}" ContentType="${TYPE}officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${TYPE}package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relationsTo([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationsTo(inWorkbook),
    ...Object.fromEntries(inWorkbook.map(([, path, xml]) => [`xl/${path}`, xml])),
  };
  const files = Object.entries(parts).map(([path, xml]) => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(files)));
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
