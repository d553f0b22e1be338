import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPackRequest } from "@/lib/api/packs";
import { parseContent } from "@/lib/server/packs/content";
import { jsonInSlices, mapInSlices } from "@/lib/server/slices";
import { RIVERS, YEARS } from "../packs/packs";
import { range } from "../support/sites";

test("however many long tasks there are, each turn of the event loop runs one slice", async () => {
  let now = 1;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const takingAMillisecond = (item) => (now++, 2 * item);

  let results;
  const tasks = range(5).map(() => mapInSlices(range(20), takingAMillisecond));
  void Promise.all(tasks).then((all) => (results = all));
  let longest = 0;
  while (!results) {
    const before = now;
    await setImmediate();
    longest = Math.max(longest, now - before);
  }
  expect(longest).toBe(2);
  expect(results).toEqual(Array(5).fill(range(20).map((item) => 2 * item)));
});

test("JSON that is made in slices is the same as JSON that is made at once", async () => {
  const entry = fc.option(fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }), { nil: undefined });
  const reply = fc.record({ entry, list: fc.array(entry, { maxLength: 100, size: "max" }) });
  await fc.assert(
    fc.asyncProperty(reply, async (value) => {
      expect(String((await jsonInSlices(value)).text)).toBe(JSON.stringify(value));
    }),
    { numRuns: 40 },
  );
});

test("a long pack is checked in slices just as it would be at once", async () => {
  const good = [...RIVERS, ...YEARS, { text: " Untidy ", value: 1, extra: true }];
  const bad = [null, { text: "" }, { ...RIVERS[0], correct: [9] }];
  const faults = fc.array(fc.tuple(fc.nat(119), fc.constantFrom(...bad)), { maxLength: 2 });
  const outcomeOf = ({ data, error }) =>
    data ?? error.issues.map(({ path, message }) => [path, message]);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("Rivers", ""), faults, async (name, planted) => {
      const questions = range(120).map((index) => good[index % good.length]);
      for (const [index, question] of planted) questions[index] = question;
      const request = { name, questions, id: "first" };
      expect(outcomeOf(await parseContent(createPackRequest, request))).toEqual(
        outcomeOf(createPackRequest.safeParse(request)),
      );
    }),
    { numRuns: 30 },
  );
  const tooMany = { name: "Rivers", questions: Array(5001).fill(RIVERS[0]) };
  expect(outcomeOf(await parseContent(createPackRequest, tooMany))).toEqual(
    outcomeOf(createPackRequest.safeParse(tooMany)),
  );
});
