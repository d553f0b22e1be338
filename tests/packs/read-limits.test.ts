import fc from "fast-check";
import { expect, test } from "vitest";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { readPack } from "@/lib/questions/packs/read";
import { TEMPLATES } from "@/lib/questions/packs/templates";
import { writeCsv, writeJson } from "@/lib/questions/packs/write";
import { Site } from "../support/site";
import { ENCODINGS, read, remark, workbook, zip } from "./files";

const NO_STORAGE = { live: null, database: null };
const MB = 1024 * 1024;
const refusal = (file, choices?) => readPack(Buffer.from(file), "en", choices).detail;
const sheet = (rows) => ({ "xl/worksheets/sheet0.xml": `<worksheet>${rows}</worksheet>` });

test("the route reads bytes of any type with no identity or storage, in the caller's language", async () => {
  const site = new Site(NO_STORAGE);
  const headers = { "content-type": "application/json", "accept-language": "es" };
  const body = ENCODINGS.windows("Pregunta;Respuesta\n¿Cuántos €?;3,5\n¿Y?;");
  expect((await site.request("/api/packs/preview", { body, headers })).reply).toEqual({
    format: "csv",
    questions: [{ text: "¿Cuántos €?", value: 3.5 }],
    lines: [2],
    problems: [
      {
        line: 3,
        message: "No se indica la respuesta correcta.",
        excerpt: "¿Y?",
        draft: { text: "¿Y?" },
        source: "¿Y?",
        before: 1,
      },
    ],
    unread: 1,
    notes: [],
    columns: { roles: ["question", "answer"], sure: true },
    tables: [expect.objectContaining({ header: 1, rowCount: 3 })],
  });
});

test("the route says which limit was passed, and when to come back if it is busy", async () => {
  const site = new Site(NO_STORAGE);
  const send = (body) => site.request("/api/packs/preview", { body });
  const english = { headers: { "accept-language": "en" } };
  const past = async (body) => site.request("/api/packs/preview", { body, ...english });
  expect(await past("x".repeat(2 * MB + 1))).toMatchObject({
    status: 413,
    message: expect.stringContaining("2 MB"),
  });
  expect(await past("Q{T}\n".repeat(5001))).toMatchObject({
    status: 413,
    message: expect.stringContaining("5,000 questions"),
  });
  expect((await send("Q{T}\n".repeat(5000))).questions).toHaveLength(PACK_LIMITS.questions);
  site.app.packFilePool.run = async () => null;
  expect(await send("Q{T}")).toMatchObject({ error: "server-busy", retryAfterMs: 2000 });
});

test("a workbook is held to what it really unpacks to, and to what its cells stand for", () => {
  const bomb = Buffer.from(zip({ "xl/media/a.bin": Buffer.alloc(21 * MB) }));
  const declared = Buffer.from(Uint32Array.of(21 * MB).buffer);
  for (let at; (at = bomb.indexOf(declared)) >= 0;) bomb.writeUInt32LE(10, at);
  expect(refusal(bomb)).toContain("20 MB");

  const repeated = (text, row, times) =>
    workbook(
      { rows: [] },
      {
        parts: {
          ...sheet(row.repeat(times)),
          "xl/sharedStrings.xml": `<sst><si><t>${text}</t></si></sst>`,
        },
      },
    );
  const shared = '<c t="s"><v>0</v></c>';
  expect(refusal(repeated("x".repeat(MB), `<row>${shared}</row>`, 21))).toContain("20 MB");
  expect(
    refusal(repeated("x".repeat(999), `<row>${shared}<c><v>1</v></c></row>`, 4500), {
      columns: [["question", "answer"]],
    }),
  ).toContain("4 MB");
  for (const row of [
    '<row r="99999999999"><c><v>1</v></c></row>',
    '<row><c r="ZZZZZ1"><v>1</v></c></row>',
  ])
    expect(refusal(repeated("x", row, 1))).toContain("column XFD");
  const sheets = Array.from({ length: 201 }, (_, name) => [name, [["x"]]]);
  expect(refusal(workbook(Object.fromEntries(sheets)))).toContain("200 sheets");
  expect(refusal(`Question,Answer\n${"x,".repeat(150_000)}`)).toContain("150,000 cells");
});

test("questions that are too many bytes to save are refused at the preview", () => {
  const row = `${"é".repeat(999)}?;1\n`;
  const file = ENCODINGS.windows(`Question;Answer\n${row.repeat(2080)}`);
  expect(refusal(file)).toContain("4 MB");
});

test("a long list of problems is cut and counted, but no question that awaits a choice is", () => {
  const { problems, unread } = read(
    `Question;Answer\n${"Why?;\n".repeat(250)}${"How many?;1.234\n".repeat(250)}`,
  );
  expect(problems.filter(({ readings }) => readings)).toHaveLength(250);
  expect([problems.length, unread]).toEqual([451, 250]);
  expect(problems.at(-1)).toEqual(remark(202, "more-problems", "50"));
});

test.each([
  ["no-questions", " \n"],
  ["unknown-format", "Dear class,\nsee you on Monday.\nBring a pencil."],
  ["old-office", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["pdf", "%PDF-1.7"],
  ["document", zip({ "word/document.xml": "<w/>" })],
  ["other-sheet", zip({ mimetype: "application/vnd.oasis.opendocument.spreadsheet" })],
  ["archive", zip({ "quiz.csv": "Question,Answer" })],
  ["markup", '<?xml version="1.0"?><rss/>'],
  ["binary", Buffer.from("89504e470d0a1a0a", "hex")],
])("a file that is not read gets advice: %s", (cause, file) => {
  expect(read(file)).toMatchObject({ format: null, questions: [], problems: [remark(1, cause)] });
});

test("any damage to any file gives a valid preview that is not empty, and has no NUL", () => {
  const template = TEMPLATES.es;
  const files = [
    writeCsv(template.questions, "es"),
    writeJson(template),
    "Río?\tEbro\tPo\t1\nPatas?\t8",
    "::T:: [html]<p>Río</p> {=Ebro#sí ~%50%Po}\n\nAño {#1..5}",
    "Río?\nA. Ebro\nB. Po\nANSWER: A",
    workbook({
      rows: [
        ["Question", "Answer"],
        ["Año?", { value: 5, format: "0.0" }],
      ],
    }),
  ].map((file) => Buffer.from(file));
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...'"{}[],;\n\\#=~', "\\u0000", "&#0;").map(Buffer.from),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), bytes), { maxLength: 3 }),
      (file, edits) => {
        const damaged = edits.reduce(
          (all, [at, cut, put]) =>
            Buffer.concat([
              all.subarray(0, at % all.length),
              put,
              all.subarray((at % all.length) + cut),
            ]),
          file,
        );
        const reply = read(damaged);
        expect(reply.questions.length + reply.problems.length).toBeGreaterThan(0);
        expect(JSON.stringify(reply.questions)).not.toMatch(/(?<!\\)\\u0000/);
      },
    ),
    { numRuns: 300 },
  );
});
