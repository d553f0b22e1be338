import type { ErrorReply } from "../../../api/errors";
import type { PreviewReply, TableChoices } from "../../../api/packs";
import { decodeSaved } from "../../../api/saved-text";
import type { Locale } from "../../../games/game";
import { MB, PACK_LIMITS } from "../../../games/questions/pack-limits";
import { accept, refuse, type Accepted, type Refused } from "../../../games/result";
import { packProblemMessages } from "../../../i18n/pack-problems";
import { aikenSigns, readAiken } from "./aiken";
import { PastLimit, problem, tooLarge, type Flaw, type Opened, type TooLarge } from "./finding";
import { giftSigns, readGift } from "./gift";
import { isJson, readJson } from "./json";
import { isMoodleXml, readMoodleXml } from "./moodle";
import { Preview } from "./preview";
import { openTables, WrongChoice } from "./spreadsheet";
import { ankiTable } from "./spreadsheet/anki";
import { likeliestDialect } from "./spreadsheet/dialect";
import type { Table } from "./spreadsheet/row";
import { splitRows } from "./spreadsheet/split";
import { sheetsOf } from "./xlsx";
import { unpack } from "./xlsx/xml";

export type ReadPack =
  Accepted<PreviewReply> | TooLarge | (Refused<"invalid-request"> & Pick<ErrorReply, "issues">);

/** A file that is made of tables, which a person's choices help to read. */
type Tabular = { format: "csv" | "xlsx"; tables: Table[] };

/** The format is told from this many characters at the start. */
const SAMPLE = 32 * 1024;

/**
 * What comes along with text copied from a chat or a terminal: code fences and colours. A first block
 * that has a question's answers after it is that question's code.
 */
const WRAPPING =
  /^\n?```\w*(?=\n)(?![^]*\n```\n[^`]*(?:\n[Aa][.)] |\{\s?[=~#TF]))|(?<=\n)```(?=\n{0,9}$)|\x1b\[[\d;]{0,20}m/g;

/** A picture inside a text file, or one of the lines that it is cut into. */
const BASE64 = /(?<![a-z\d+/])[a-z\d+/]{60}[a-z\d+/]*/gi;

/**
 * Reads any bytes as a file of questions. Only a file past a limit, or `choices` that do not fit
 * its tables, are refused. Whatever else is wrong with it is listed among the preview's problems.
 * A browser passes a larger `fileBytes` than the server's, for the sake of a file's pictures.
 */
export function readPack(
  bytes: Uint8Array,
  locale: Locale,
  choices: TableChoices = {},
  fileBytes: number = PACK_LIMITS.fileBytes,
): ReadPack {
  if (bytes.length > fileBytes) return tooLarge("fileBytes", locale, fileBytes / MB);
  // Base64 makes a picture a third larger, and a file may show one picture several times.
  const withPictures = 2 * fileBytes;
  try {
    const { format, ...opened } = openFile(bytes, locale, withPictures);
    const { findings, ...layout } =
      "tables" in opened ? openTables(opened.tables, choices, locale) : opened;
    const preview = new Preview(format, packProblemMessages[locale], withPictures);
    for (const finding of findings) preview.add(finding);
    return accept({ ...preview.finish(), ...layout });
  } catch (error) {
    if (error instanceof PastLimit) return tooLarge(error.limit, locale, error.most);
    if (error instanceof WrongChoice) {
      const issues = [{ path: error.parameter, message: error.message }];
      return { ...refuse("invalid-request"), issues };
    }
    throw error;
  }
}

/** Tells the format from the content, and hands the file to its reader. */
function openFile(bytes: Uint8Array, locale: Locale, withPictures: number): Opened | Tabular {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (start.startsWith("PK\x03\x04")) return openZip(bytes, locale, withPictures);
  if (start.startsWith("\xd0\xcf\x11\xe0")) return unreadable("old-office");
  if (start.startsWith("%PDF-")) return unreadable("pdf");
  if (start.startsWith("{\\rtf")) return unreadable("document");
  if (/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|\x1f\x8b)/.test(start)) return unreadable("binary");

  const decoded = decodeSaved(bytes);
  const isLong = ({ length }: string): boolean => length > PACK_LIMITS.unpackedBytes;
  if (isLong(decoded) && isLong(decoded.replace(BASE64, ""))) throw new PastLimit("textBytes");
  const saved = decoded
    .replace(/\r\r?\n|\r/g, "\n")
    .replace(/[\v\f]/g, " ")
    .replace(WRAPPING, "");
  const text = saved.replace(/[^\P{Cc}\n\t]|\ufeff/gu, "");
  if (saved.length - text.length > 8 + saved.length / 20) return unreadable("binary");
  return openText(text, locale);
}

function openText(text: string, locale: Locale): Opened | Tabular {
  const trimmed = text.trim();
  if (trimmed === "") return unreadable("no-questions");
  const sample = trimmed.slice(0, SAMPLE);
  if (isJson(sample)) return readJson(text);
  if (isMoodleXml(sample)) return { format: "moodle", findings: readMoodleXml(text, locale) };
  if (/^<(?:\?xml|!doctype|html|quiz)/i.test(trimmed)) return unreadable("markup");

  const dialect = likeliestDialect(sample);
  const cards = ankiTable(text, dialect?.separator);
  if (cards) return { format: "csv", tables: [cards] };
  const [gift, aiken] = [giftSigns(sample), aikenSigns(sample)];
  if (!dialect?.hasHeader && Math.max(gift, aiken) >= Math.max(dialect?.questions ?? 0, 1)) {
    return gift >= aiken
      ? { format: "gift", findings: readGift(text, locale) }
      : { format: "aiken", findings: readAiken(text, locale) };
  }
  if (!dialect) return unreadable("unknown-format");
  return { format: "csv", tables: [{ rows: [...splitRows(text, dialect.separator)] }] };
}

function openZip(bytes: Uint8Array, locale: Locale, withPictures: number): Opened | Tabular {
  const parts = unpack(bytes, Math.max(withPictures, PACK_LIMITS.unpackedBytes));
  if (!parts) return unreadable("damaged");
  if (parts.has("xl/workbook.xml")) {
    const tables = sheetsOf(parts, locale);
    return tables ? { format: "xlsx", tables } : unreadable("damaged");
  }
  const has = (pattern: RegExp): boolean => [...parts.keys()].some((name) => pattern.test(name));
  const isOpenSheet = parts.get("mimetype")?.includes("spreadsheet");
  if (isOpenSheet || has(/^xl\/workbook\.bin|\.iwa$/)) return unreadable("other-sheet");
  if (has(/^xl\//)) return unreadable("damaged");
  return unreadable(has(/^(?:word\/|ppt\/|mimetype$)/) ? "document" : "archive");
}

function unreadable(cause: Flaw["cause"]): Opened {
  return { format: null, findings: [{ line: 1, ...problem(cause) }] };
}
