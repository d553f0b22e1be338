import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PACK_GROUPS } from "@/components/catalog/packs";
import {
  addedRow,
  draftFor,
  isChanged,
  packDraft,
  questionsIn,
  rowsOf,
  withRow,
} from "@/lib/client/packs/draft";
import { BLANK, fieldsOf, readFields } from "@/lib/client/packs/fields";
import { searchRows } from "@/lib/client/packs/finding";
import { fileNameOf, nameOfFile } from "@/lib/client/packs/names";
import { catalog } from "@/lib/server/games/catalog";
import { RIVERS, YEARS } from "./packs";

const asked = (text) => ({ text, value: 1 });
const pack = (revision, texts) => ({ revision, name: "Pack", questions: [...texts].map(asked) });
const textsIn = (saved, { edits }) =>
  questionsIn(rowsOf(saved.questions, edits))
    .map(({ text }) => text)
    .join("");

/** Each step is a text to add, `[slot, text]` to change one, or `[slot]` to remove it. */
function edited(saved, steps) {
  let edits = [];
  for (const step of steps) {
    const row = Array.isArray(step) && rowsOf(saved.questions, edits)[step[0]];
    const change = step[1] ? { question: asked(step[1]) } : { removed: true };
    edits = withRow(edits, row ? { ...row, ...change } : addedRow(saved, edits, asked(step)));
  }
  return { ...draftFor(saved, undefined), edits };
}

describe("a draft", () => {
  const saved = pack("1", "abcd");
  const draft = edited(saved, ["x", [1, "B"], [2], "y", [4, "X"]]);

  test("holds only what differs, and nothing once that is put back", () => {
    expect(textsIn(saved, draft)).toBe("aBdXy");
    expect(draft.edits).toHaveLength(4);
    expect(
      edited(saved, [
        [1, "B"],
        [1, "b"],
      ]).edits,
    ).toEqual([]);
  });

  test.each([
    ["follows its questions to their new places", "zdcba", "zdBaXy"],
    ["keeps what was typed for a question that has gone", "aqd", "aqdBXy"],
    ["adds nothing twice after a save whose answer was lost", "aBdXy", "aBdXy"],
  ])("%s", (_, elsewhere, expected) => {
    const newer = pack("2", elsewhere);
    expect(textsIn(newer, draftFor(newer, draft))).toBe(expected);
  });

  test("keeps a changed question's id, and gives none to one that is added again", () => {
    const withIds = ({ questions, ...rest }) => ({
      ...rest,
      questions: questions.map((question) => ({ ...question, id: `id-${question.text}` })),
    });
    const idsIn = (newer, kept) =>
      questionsIn(rowsOf(newer.questions, draftFor(newer, kept).edits)).map(({ id }) => id);
    // The draft has no ids, like one that was stored before questions had them.
    const ids = ["id-a", "id-b", "id-d", undefined, undefined];
    expect(idsIn(withIds(saved), draft)).toEqual(ids);
    expect(idsIn(withIds(pack("2", "abcd")), draft)).toEqual(ids);

    const twice = edited(withIds(saved), [[1, "B"]]);
    twice.edits = [rowsOf(withIds(saved).questions, twice.edits)[1]];
    const elsewhere = { ...pack("2", ""), questions: [{ ...asked("q"), id: "id-b" }] };
    expect(idsIn(elsewhere, twice)).toEqual(["id-b", undefined]);
  });

  test("sees a change of a picture or its description, but not of the order of their fields", () => {
    const pictured = (picture) => ({ ...asked("a"), picture });
    const was = pictured({ url: "/1", alt: "A map" });
    const changes = (picture) => isChanged({ was, question: pictured(picture) });
    expect(changes({ alt: "A map", url: "/1" })).toBe(false);
    expect(changes({ url: "/2", alt: "A map" })).toBe(true);
    expect(changes({ url: "/1", alt: "A flag" })).toBe(true);
  });

  test("opens with only the fields of a choice and a number, as the first release stored it", () => {
    const options = [
      { text: "Ebro", right: true },
      { text: "Nile", right: false },
    ];
    const blank = { value: "", unit: "", margin: "", category: "", explanation: "" };
    const open = { row: null, fields: { kind: "choice", text: "?", options, ...blank } };
    const { fields } = packDraft.parse({ ...draft, open }).open;
    expect(fields).toEqual({ ...BLANK, text: "?", options, margin: "" });
  });

  test("starts a new number as exact", () => {
    const { question } = readFields({ ...BLANK, kind: "number", text: "2³?", value: "8" }, "en");
    expect(question).toEqual({ text: "2³?", value: 8, margin: 0 });
  });

  test("keeps the question being typed on its own row, or else as a new one", () => {
    const open = { row: rowsOf(saved.questions, [])[3], fields: BLANK };
    expect(draftFor(pack("2", "da"), { ...draft, open }).open.row.slot).toBe(0);
    expect(draftFor(pack("2", "a"), { ...draft, open }).open).toEqual({ row: null, fields: BLANK });
  });

  test("loses neither its own questions nor anyone else's, whatever was saved meanwhile", () => {
    const slot = fc.nat(3);
    const typed = fc.constantFrom(..."WXYZ");
    const steps = fc.array(fc.oneof(typed, fc.tuple(slot), fc.tuple(slot, typed)));
    fc.assert(
      fc.property(steps, fc.shuffledSubarray([..."abcdpqW"]), (steps, elsewhere) => {
        const [newer, mine] = [pack("2", elsewhere), edited(saved, steps)];
        const [before, after] = [textsIn(saved, mine), textsIn(newer, draftFor(newer, mine))];
        for (const text of "WXYZ") if (before.includes(text)) expect(after).toContain(text);
        for (const text of "abcdpq") {
          const isKept = !"abcd".includes(text) || before.includes(text);
          expect(after.includes(text)).toBe(isKept && elsewhere.includes(text));
        }
      }),
    );
  });
});

describe("the question form", () => {
  const locales = fc.constantFrom("en", "es");
  const option = (text, right = false) => ({ text, right });

  test("gives back the question that it was opened on, in either language", () => {
    const value = fc.oneof(
      fc.double({ min: -1e40, max: 1e40, noNaN: true }),
      fc.integer().map((thousandths) => thousandths / 1000),
    );
    const amounts = value.map((each) => ({ text: "?", value: each || 0, margin: Math.abs(each) }));
    const extras = { text: "?", seconds: 45, picture: { url: "/api/pictures/a", alt: "A map" } };
    const others = [
      { options: ["a", "b", "c"], correct: [0, 2] },
      { options: ["a", "b", "c"], correct: [0, 2], all: true },
      { options: ["a", "b"], poll: true },
      { order: ["b", "a", "c"] },
      { accepted: ["a", "b"] },
      { accepted: ["a"], exact: true },
    ].map((answer) => ({ ...extras, ...answer }));
    const questions = fc.oneof(fc.constantFrom(...RIVERS, ...YEARS, ...others), amounts);
    fc.assert(
      fc.property(questions, locales, locales, (question, opened, read) => {
        expect(readFields(fieldsOf(question, opened), read)).toEqual({ question, faults: {} });
      }),
      { numRuns: 500 },
    );
  });

  test("drops the options that were left empty, and keeps the right ones right", () => {
    const options = [option(" "), option("a"), option(""), option(" b ", true)];
    expect(readFields({ ...BLANK, text: "?", options }, "en").question).toEqual({
      text: "?",
      options: ["a", "b"],
      correct: [1],
    });
  });

  test.each([
    [{ text: " " }, { text: "missing", options: "few-options" }],
    [{ options: [option("a"), option("b")] }, { options: "no-right" }],
    [{ options: [option("a"), option("a ", true)] }, { options: "no-wrong" }],
    [
      { options: [option("", true), option("b".repeat(301))] },
      { option0: "missing", option1: "too-long" },
    ],
    [
      { kind: "number", margin: "-1" },
      { value: "missing", margin: "negative" },
    ],
    [
      { kind: "number", value: "1e50", margin: "some", category: "c".repeat(61) },
      { value: "not-a-number", margin: "not-a-number", category: "too-long" },
    ],
    [{ kind: "poll", options: [option("a", true)] }, { options: "few-options" }],
    [{ kind: "order", order: ["a", "a "] }, { order: "few-items" }],
    [{ kind: "typed" }, { accepted0: "missing" }],
    ...["4", "601", "7.5", "soon", "0"].map((seconds) => [
      { kind: "number", value: "1", seconds },
      { seconds: "not-a-time" },
    ]),
  ])("names each field's fault: %#", (typed, faults) => {
    expect(readFields({ ...BLANK, text: "?", ...typed }, "en")).toEqual({ question: null, faults });
  });
});

test("a search wants every word, in any field, case or accent", () => {
  const rows = [...RIVERS, ...YEARS].map((question, place) => ({ question, place }));
  const places = (typed) => searchRows(rows, typed).map(({ place }) => place);
  expect(["ÉBRO", "ebro km", "africa", "1869", " ", "(", "undefined"].map(places)).toEqual([
    [0, 4],
    [4],
    [2],
    [3],
    [0, 1, 2, 3, 4],
    [],
    [],
  ]);
});

test("a pack is named after its file, and a file after its pack", () => {
  expect(nameOfFile("Tema_3. Ríos.v2.xlsx")).toBe("Tema 3. Ríos.v2");
  expect(nameOfFile(`${"a".repeat(59)}🦆.csv`)).toBe("a".repeat(59));
  expect(fileNameOf("../Ríos: 3º <b>", "csv")).toBe("Ríos-3º-b.csv");
  expect(fileNameOf("🦆", "json")).toBe("pack.json");
});

test("a pack is offered for every game that can deal from one, and needs what its rules ask", () => {
  const offered = PACK_GROUPS.flatMap(({ modes }) => modes.map(({ id, needs }) => [id, needs]));
  const dealing = catalog
    .filter(({ id, questions }) => questions && id !== "daily")
    .map(({ id, rules, questions }) => {
      const { types } = questions.showing(rules.parse({}));
      const kinds = new Set(types.map((type) => (type === "NUMERIC" ? "number" : "choice")));
      return [id, kinds.size > 1 ? null : [...kinds][0]];
    });
  expect(Object.fromEntries(offered)).toEqual(Object.fromEntries(dealing));
});
