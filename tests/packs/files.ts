import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { previewReply } from "@/lib/api/packs";
import { packProblemMessages } from "@/lib/i18n/pack-problems";
import { readPack } from "@/lib/questions/packs/read";
import { inline, png } from "../support/pictures";

/** The preview of a file that is within the limits, held to its schema. */
export function read(file, locale = "en", choices = {}) {
  const result = readPack(typeof file === "string" ? strToU8(file) : file, locale, choices);
  expect(result).toMatchObject({ ok: true });
  expect(previewReply.parse(result.value)).toEqual(result.value);
  expect(result.value.lines).toHaveLength(result.value.questions.length);
  return result.value;
}

/** The questions of a file that has no problem. */
export function whole(file, locale) {
  const { questions, problems } = read(file, locale);
  expect(problems).toEqual([]);
  return questions;
}

/** The preview of a table that asks for its columns, once its best guess has been confirmed. */
export function confirmed(file, choices = {}) {
  const { questions, columns } = read(file, "en", choices);
  expect([questions, columns.sure]).toEqual([[], false]);
  return read(file, "en", { ...choices, columns: [columns.roles] });
}

/** A problem or a note, as `toMatchObject` takes it. */
export function remark(line, cause, value) {
  const text = packProblemMessages.en.causes[cause];
  return { line, message: typeof text === "string" ? text : text(value) };
}

export const choice = (text, options, ...correct) => ({ text, options, correct });

/** Each question's right options, its spellings or its number. */
export const rightOnes = (questions) =>
  questions.map(
    (each) =>
      each.value ??
      each.accepted?.join("+") ??
      each.correct.map((place) => each.options[place]).join("+"),
  );

/** Each of a problem's readings, with what it makes right. */
export const ways = ({ readings }) =>
  readings.map(({ way, question }) => [way, ...rightOnes([question])]);

export const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  bom: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  windows: (text) => Buffer.from(text.replaceAll("€", "\x80").replaceAll("’", "\x92"), "latin1"),
};

/** A way to save a text: an encoding and a line ending. */
export const saving = fc
  .tuple(fc.constantFrom(...Object.keys(ENCODINGS)), fc.constantFrom("\n", "\r\n", "\r"))
  .map(
    ([encoding, ending]) =>
      (text) =>
        ENCODINGS[encoding](text.replaceAll("\n", ending)),
  );

const WORDS = `río Ebro ¿qué? año it’s 5€ "so" a,b x;y 3,5 R&D <b> 2+2=4 {x} ~ # a:b \\ 50% | don't`;

/** Words with every sign that some format gives a meaning to. */
const phrase = fc
  .array(fc.constantFrom(...WORDS.split(" ")), { minLength: 1, maxLength: 4 })
  .map((words) => `Un ${words.join(" ")}`);

export const choices = fc.array(
  fc
    .tuple(phrase, fc.uniqueArray(phrase, { minLength: 2, maxLength: 4 }), fc.nat())
    .map(([text, options, place]) => choice(`${text}?`, options, place % options.length)),
  { minLength: 1, maxLength: 6 },
);

export const PNG = inline(png());

export const escapeXml = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * A workbook of sheets by name, each a list of rows. A cell is a string, a number, a boolean, null,
 * `{ value, format }` or `{ xml }`, the last from its attributes on.
 */
export function workbook(sheets, { inline = false, properties = "", parts = {} } = {}) {
  const [strings, formats] = [[], []];
  const cellOf = (cell) => {
    if (cell.xml) return cell.xml;
    if (cell.format) return `s="${formats.push(cell.format)}"><v>${cell.value}</v>`;
    if (typeof cell === "boolean") return `t="b"><v>${Number(cell)}</v>`;
    if (typeof cell === "number") return `><v>${cell}</v>`;
    const text = `<t xml:space="preserve">${escapeXml(cell)}</t>`;
    return inline ? `t="inlineStr"><is>${text}</is>` : `t="s"><v>${strings.push(text) - 1}</v>`;
  };
  const rowOf = (cells, index) => {
    const at = (column) => String.fromCharCode(65 + column) + (index + 1);
    const filled = cells.map((cell, column) =>
      cell === null ? "" : `<c r="${at(column)}" ${cellOf(cell)}</c>`,
    );
    return `<row r="${index + 1}">${filled.join("")}</row>`;
  };
  const each = (list, write) => list.map(write).join("");
  const names = Object.keys(sheets);
  const files = Object.fromEntries(
    Object.values(sheets).map((rows, index) => [
      `xl/worksheets/sheet${index}.xml`,
      `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${each(rows, rowOf)}</sheetData></worksheet>`,
    ]),
  );
  const state = (name) => (name.startsWith(".") ? "hidden" : "visible");
  const idOf = (format, index) => (typeof format === "number" ? format : 164 + index);
  Object.assign(files, {
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${each(names, (name, index) => `<sheet name="${name}" state="${state(name)}" r:id="r${index}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(names, (_, index) => `<Relationship Id="r${index}" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${each(strings, (text) => `<si>${text}</si>`)}</sst>`,
    "xl/styles.xml": `<styleSheet><numFmts>${each(formats, (format, index) => `<numFmt numFmtId="${164 + index}" formatCode="${escapeXml(String(format))}"/>`)}</numFmts><cellXfs><xf/>${each(formats, (format, index) => `<xf numFmtId="${idOf(format, index)}"/>`)}</cellXfs></styleSheet>`,
    ...parts,
  });
  return zip(files);
}

export function zip(files) {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}
