import fc from "fast-check";
import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { previewQuery } from "@/lib/api/packs";
import { readFields } from "@/lib/client/packs/fields";
import { workFor } from "@/lib/client/packs/import";
import { forgetFile, keepFile, openFile, survivesReload } from "@/lib/client/packs/kept-file";
import { isLaidOutAlike, isReadable, queryOf, withRole } from "@/lib/client/packs/layout";
import { fieldsToMend } from "@/lib/client/packs/mending";
import {
  changed,
  changes,
  fileRowsOf,
  omissions,
  questionsToSave,
  rowsToReadAlike,
  withChanges,
  withoutFilePicture,
} from "@/lib/client/packs/preview-rows";
import { replacementOf } from "@/lib/client/packs/replacement";
import { COLUMN_ROLES } from "@/lib/questions/packs/roles";
import { identify } from "@/lib/server/packs/identity";
import { choice, read } from "./files";

const HEADER = "Question,Option 1,Option 2,Option 3,Correct";
const ROWS = {
  clear: "Which is red?,Sky,Blood,Leaf,Blood",
  unread: "Which is blue?,Sky,Blood,Leaf,",
  ambiguous: "What is 2 - 1?,4,1,2,2",
  alike: "What is 4 - 2?,1,4,2,2",
};
const table = (...rows) => read([HEADER, ...rows].join("\n"));
const MENDED = choice("Which one is blue?", ["Sky", "Blood"], 0);
const textsOf = (rows) => questionsToSave(rows).map(({ text }) => text);

describe("a preview's rows", () => {
  const reply = table(ROWS.ambiguous, ROWS.unread, ROWS.alike);
  const rows = fileRowsOf(reply);
  const [ambiguous, unread, alike] = rows.map(({ key }) => key);

  test("a mended or chosen question takes its place in the file's order", () => {
    const reply = table(ROWS.unread, ROWS.clear, ROWS.unread, ROWS.unread);
    const rows = fileRowsOf(reply);
    const mend = (text) => ({ question: { ...MENDED, text } });
    const mends = { [rows[3].key]: mend("4"), [rows[0].key]: mend("1"), [rows[2].key]: mend("3") };
    expect(textsOf(withChanges(rows, mends))).toEqual(["1", "Which is red?", "3", "4"]);
  });

  test("what is left out is counted, until it is chosen or mended", () => {
    const count = (each) => omissions(reply, withChanges(rows, each));
    expect(count({})).toEqual({ undecided: 2, unread: 1, leftOut: 3 });
    const mend = { [unread]: { question: MENDED }, [ambiguous]: { way: "position" } };
    expect(count(mend)).toEqual({ undecided: 1, unread: 0, leftOut: 1 });
    expect(count({ ...mend, [alike]: { isLeftOut: true } })).toMatchObject({ undecided: 0 });
    expect(count({ ...mend, [alike]: { way: "text" } })).toMatchObject({ leftOut: 0 });
  });

  test("nothing is counted as whole while a problem is not listed", () => {
    const reply = table(ROWS.clear, ...Array(201).fill(ROWS.unread));
    const rows = fileRowsOf(reply);
    const keys = rows.map(({ key }) => key);
    const mended = withChanges(rows, changed({}, keys, { question: MENDED }));
    expect(omissions(reply, mended)).toEqual({ undecided: 0, unread: 1, leftOut: null });
  });

  test("reading others in the same way leaves a mended one alone", () => {
    const chosen = { [ambiguous]: { way: "position" } };
    expect(rowsToReadAlike(withChanges(rows, chosen), "position")).toEqual([alike]);
    const mended = { ...chosen, [alike]: { question: MENDED } };
    expect(rowsToReadAlike(withChanges(rows, mended), "position")).toEqual([]);
  });

  test("a change that is undone leaves nothing stored", () => {
    const leftOut = changed({}, [unread], { isLeftOut: true });
    expect(changed(leftOut, [unread], { isLeftOut: false })).toEqual({});
  });

  test("rows on one line have their own keys, which are the same in both languages", () => {
    const file = "Ice floats.{T}\n\nIce floats.{F}\n\nIce is{=cold =wet ~}";
    const keysIn = (text, locale) => fileRowsOf(read(text, locale)).map(({ key }) => key);
    expect(keysIn(file, "es")).toEqual(keysIn(file, "en"));
    expect(new Set(keysIn(JSON.stringify([MENDED, MENDED]))).size).toBe(2);
  });

  test("a mend keeps the file's picture, and stores no copy of it", () => {
    const picture = { url: "data:image/png;base64,QUJD", alt: "" };
    const [row] = fileRowsOf({ ...reply, problems: [], questions: [{ ...MENDED, picture }] });
    const question = { ...MENDED, picture: { ...picture, alt: "A clear sky" } };
    const stored = JSON.stringify({ [row.key]: { question: withoutFilePicture(question, row) } });
    expect(stored).not.toContain("QUJD");
    const restored = withChanges([row], changes.parse(JSON.parse(stored)));
    expect(questionsToSave(restored)).toEqual([question]);
  });
});

describe("a second file", () => {
  function carry(before, after, changesByPlace) {
    const keys = fileRowsOf(before).map(({ key }) => key);
    const entries = Object.entries(changesByPlace).map(([place, each]) => [keys[place], each]);
    const earlier = { name: "Typed", open: null, changes: Object.fromEntries(entries) };
    const { work, lost } = workFor(
      { reply: after, layout: null },
      { work: earlier, reply: before },
    );
    return { name: work.name, lost, texts: textsOf(withChanges(fileRowsOf(after), work.changes)) };
  }

  test("keeps the name, and each change follows its row wherever that moves", () => {
    const rows = [ROWS.unread, "Which is wet?,Sea,Sand,Dust,Sea", ROWS.clear];
    const saved = { [rows[0]]: [MENDED.text], [rows[1]]: [], [rows[2]]: ["Which is red?"] };
    const changesByPlace = { 0: { question: MENDED }, 1: { isLeftOut: true } };
    fc.assert(
      fc.property(fc.shuffledSubarray(rows, { minLength: 3 }), (moved) => {
        expect(carry(table(...rows), table(...moved), changesByPlace)).toEqual({
          name: "Typed",
          lost: 0,
          texts: moved.flatMap((row) => saved[row]),
        });
      }),
      { numRuns: 12 },
    );
  });

  test.each([
    ["was not read", ROWS.unread],
    ["was read", "Which is blue?,Sky,Blood,Leaf,Leaf"],
  ])("wins over the mend of a row that %s, and the loss is counted", (_, row) => {
    const corrected = table("Which is blue?,Sky,Blood,Leaf,Sky");
    expect(carry(table(row), corrected, { 0: { question: MENDED } })).toMatchObject({
      lost: 1,
      texts: ["Which is blue?"],
    });
  });

  test("takes the first one's columns only if its first rows are mostly the same", () => {
    const file = (...rows) => read(rows.map((row) => `${row}?,Sky,Blood,Leaf,2,1`).join("\n"));
    const first = file("One", "Two", "Three", "Four");
    expect(isLaidOutAlike(first, file("One", "Dos", "Three", "Four"))).toBe(true);
    expect(isLaidOutAlike(first, file("Zero", "One", "Two", "Three", "Four"))).toBe(true);
    expect(isLaidOutAlike(first, file("Uno", "Dos", "Tres", "Four"))).toBe(false);
    expect(isLaidOutAlike(first, read("One?,Sky,Blood,2\nTwo?,Sky,Blood,1"))).toBe(false);
  });

  test("does not take them once it has gained a header, and does while its header is the same", () => {
    const rows = [ROWS.clear, ROWS.ambiguous, ROWS.alike];
    expect(isLaidOutAlike(read(rows.join("\n")), table(...rows))).toBe(false);
    expect(isLaidOutAlike(table(...rows), table("Which is wet?,Sea,Sand,Dust,Sea"))).toBe(true);
  });

  test("keeps the roles that were being tried, and still asks for them to be confirmed", () => {
    const reply = read([ROWS.clear, ROWS.ambiguous].join("\n"));
    const { work } = workFor({ reply, layout: null });
    const trial = { ...work.trial, layout: [withRole(work.trial.layout[0], 3, "category")] };
    const next = workFor({ reply, layout: null }, { work: { ...work, trial }, reply }).work;
    expect(next).toMatchObject({ layout: null, trial: { ...trial, isRequired: true } });
  });
});

describe("a layout", () => {
  const sheet = { chosen: true, header: 1, roles: ["question", "answer", "skip"], sure: true };

  test("is sent as roles only once a chosen sheet's have been changed", () => {
    const changed = withRole(sheet, 2, "category");
    expect(queryOf([sheet])).toEqual({});
    expect(queryOf([{ ...changed, chosen: false }, sheet])).toEqual({ sheets: "1" });
    expect(queryOf([{ ...changed, header: 0 }, sheet])).toEqual({
      sheets: "0,1",
      header: "0,1",
      columns: "question,answer,category;question,answer,skip",
    });
  });

  test("is one that the server takes after any changes, as long as it has a question", () => {
    const picks = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...COLUMN_ROLES)));
    fc.assert(
      fc.property(picks, (picks) => {
        const table = picks.reduce((each, [column, role]) => withRole(each, column, role), sheet);
        const hasQuestion = table.roles.includes("question");
        expect(isReadable([table])).toBe(hasQuestion);
        expect(previewQuery.safeParse(queryOf([table])).success).toBe(hasQuestion);
      }),
    );
  });
});

describe("the form for a row that was not read", () => {
  test.each([
    { options: ["a", "b"], correct: [1], category: "c", explanation: "e", seconds: 30 },
    { options: ["a", "b", "c"], correct: [0, 1], all: true },
    { options: ["a", "b"], poll: true },
    { order: ["a", "b"] },
    { accepted: ["a"], exact: true },
    { value: 0, unit: "m", margin: 0.5 },
  ])("has all that was understood of %j", (draft) => {
    const fields = fieldsToMend({ draft }, "es");
    expect(readFields(fields, "es").faults).toEqual({ text: "missing" });
    expect(readFields({ ...fields, text: "?" }, "es").question).toEqual({ text: "?", ...draft });
  });

  test("makes up no answer", () => {
    const faultsOf = (problem) => readFields(fieldsToMend(problem, "en"), "en").faults;
    expect(faultsOf({ draft: { text: "?", unit: "m" } })).toEqual({ value: "missing" });
    expect(faultsOf({ draft: { text: "?", options: ["a", "b"] } })).toEqual({
      options: "no-right",
    });
    expect(faultsOf({ source: "Only this" })).toEqual({ options: "few-options" });
  });
});

test("a corrected file is said to remove just the questions whose ids a save drops", async () => {
  const picture = { url: "/api/pictures/sky", alt: "" };
  const [sea, lake] = [
    choice("A sea?", ["Baltic", "Nile"], 0),
    choice("A lake?", ["Po", "Chad"], 1),
  ];
  const years = { text: "When?", value: 1492 };
  const saved = await identify([sea, { ...MENDED, picture }, years, sea], [], "first");
  const file = [lake, { ...MENDED, text: "Which one is blue" }, { correct: [0], ...sea }];
  const replacement = await replacementOf(saved, file);
  expect(replacement).toEqual({
    same: 1,
    changed: [{ before: saved[1], after: file[1] }],
    added: [lake],
    removed: [saved[2], saved[3]],
    picturesLost: 1,
  });
  const kept = (await identify(file, saved, "second")).map(({ id }) => id);
  expect(saved.filter(({ id }) => !kept.includes(id))).toEqual(replacement.removed);
});

test("where there is no IndexedDB, a file is kept in memory, and that is known", async () => {
  const bytes = strToU8("Which is red?");
  const file = await keepFile(bytes);
  expect([await openFile(file), survivesReload(file)]).toEqual([bytes, false]);
  await forgetFile(file);
  expect(await openFile(file)).toBeNull();
});
