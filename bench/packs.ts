import { zipSync } from "fflate";
import type { TableChoices } from "@/lib/api/packs";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import type { PackChoice } from "../lib/games/questions/choice";
import { readPack } from "@/lib/questions/packs/read";
import { writeCsv, writeJson } from "@/lib/questions/packs/write";
import { describeMachine, timed } from "./machine";

const RUNS = 7;
const TARGET_MS = 1000;

const QUESTIONS = Array.from({ length: PACK_LIMITS.questions }, (_, index): PackChoice => ({
  text: `¿Qué río pasa, según el mapa número ${index}, por la ciudad más antigua de la región?`,
  options: ["El Miño", "El Guadalquivir", "El Júcar", "El Tajo"].map(
    (river) => `${river} ${index}`,
  ),
  correct: [index % 4],
}));

const HEADER = ["Question", "Answer 1", "Answer 2", "Answer 3", "Answer 4", "Correct"];
const letter = (place: number): string => "ABCDEF".charAt(place);
const rightOf = ({ options, correct }: PackChoice): string => options[correct[0] ?? 0] ?? "";
const ROWS = QUESTIONS.map((each) => [each.text, ...each.options, rightOf(each)]);

function workbook(): Uint8Array {
  const rows = [HEADER, ...ROWS];
  const cellAt = (row: number, column: number): string =>
    `<c r="${letter(column)}${row + 1}" s="1" t="s"><v>${row * HEADER.length + column}</v></c>`;
  const sheet = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((_, column) => cellAt(row, column)).join("")}</row>`,
  );
  const parts = {
    "xl/workbook.xml": '<workbook><sheets><sheet name="Quiz" r:id="r1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="r1" Target="worksheets/sheet1.xml"/></Relationships>',
    "xl/sharedStrings.xml": `<sst>${rows
      .flat()
      .map((text) => `<si><t>${text}</t></si>`)
      .join("")}</sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)])),
  );
}

function gift(question: PackChoice): string {
  const marked = question.options.map((text) => (text === rightOf(question) ? "=" : "~") + text);
  return `${question.text} {\n${marked.join("\n")}\n}\n`;
}

function aiken({ text, options, correct }: PackChoice): string {
  const lettered = options.map((option, place) => `${letter(place)}. ${option}\n`);
  return `${text}\n${lettered.join("")}ANSWER: ${correct.map(letter).join()}\n`;
}

/** With none of the settings that Moodle adds, which would take it past the size of an upload. */
function moodle({ text, options, correct }: PackChoice): string {
  const answers = options.map(
    (option, place) =>
      `<answer${correct.includes(place) ? ' fraction="100"' : ""}><text>${option}</text></answer>`,
  );
  const stem = `<questiontext><text><![CDATA[<p>${text}</p>]]></text></questiontext>`;
  return `<question type="multichoice">${stem}${answers.join("")}</question>`;
}

function trivia(question: PackChoice): object {
  const encode = (text: string): string =>
    text.replaceAll("é", "&eacute;").replaceAll("ñ", "&ntilde;");
  return {
    type: "multiple",
    question: encode(question.text),
    correct_answer: encode(rightOf(question)),
    incorrect_answers: question.options.filter((text) => text !== rightOf(question)).map(encode),
  };
}

const FILES: Record<string, Uint8Array> = {
  "CSV, as exported": Buffer.from(writeCsv(QUESTIONS, "es")),
  "TSV, UTF-16, no header": Buffer.from(
    ROWS.map((cells) => cells.join("\t")).join("\r\n"),
    "utf16le",
  ),
  xlsx: workbook(),
  GIFT: Buffer.from(QUESTIONS.map(gift).join("\n")),
  Aiken: Buffer.from(QUESTIONS.map(aiken).join("\n")),
  "Moodle XML": Buffer.from(`<quiz>${QUESTIONS.map(moodle).join("\n")}</quiz>`),
  "Open Trivia DB": Buffer.from(JSON.stringify({ results: QUESTIONS.map(trivia) })),
  JSON: Buffer.from(writeJson({ name: "Ríos", questions: QUESTIONS })),
};

const CONFIRMED: TableChoices = {
  columns: [["question", "option", "option", "option", "option", "answer"]],
};

function timeReading(file: Uint8Array, choices?: TableChoices): number {
  const { value: read, milliseconds } = timed(() => readPack(file, "es", choices));
  const given = read.ok
    ? read.value.questions.map((each) => "correct" in each && rightOf(each))
    : [];
  if (given.join() !== QUESTIONS.map(rightOf).join()) throw new Error("The file was misread");
  return milliseconds;
}

console.log(`${QUESTIONS.length} questions, on ${describeMachine()}`);
for (const [name, file] of Object.entries(FILES)) {
  const choices = name.endsWith("no header") ? CONFIRMED : undefined;
  const [first = 0, ...later] = Array.from({ length: RUNS + 1 }, () => timeReading(file, choices));
  const median = later.sort((one, other) => one - other)[RUNS >> 1] ?? 0;
  const figures = `first ${first.toFixed(0)} ms, then ${median.toFixed(0)} ms`;
  console.log(`${name.padEnd(24)}${`${Math.round(file.length / 1024)} KB`.padEnd(10)}${figures}`);
  if (Math.max(first, median) >= TARGET_MS) process.exitCode = 1;
}
