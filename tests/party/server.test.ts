import { describe, expect, test, vi } from "vitest";
import { Site } from "../support/site";
import { range, twoSites } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { HOUR, NOON } from "../support/time";
import { lessonOf, SUMS } from "./classroom";

const storage = embeddedStorage();

const namesIn = async (teacher) =>
  (await teacher.view()).players.flatMap((each) => each?.name ?? []);

describe("names", () => {
  test("two pupils who share one are told apart, and the presenter's renaming lasts", async () => {
    const { teacher, pupils } = await lessonOf(new Site(storage()), ["Ana", "ana", "Ana", "Rude"]);
    expect(await namesIn(teacher)).toEqual(["Ana", "ana 2", "Ana 3", "Rude"]);
    await teacher.post("rename", { seat: 3, name: "Ana" });
    await pupils[3].call("guest", { name: "Ruder" });
    expect((await namesIn(teacher))[3]).toBe("Ana 4");
  });

  test("made-up ones differ, and hide the pupils' own", async () => {
    const names = range(14).map(() => "Ana");
    const { teacher } = await lessonOf(new Site(storage()), names, { generatedNames: "es" });
    const given = await namesIn(teacher);
    expect(new Set(given).size).toBe(14);
    for (const name of given) expect(name).toMatch(/^(?!Ana)\p{L}+ \p{L}+$/u);
  });

  test("the phone that lost its place is told so, by the poll that it holds", async () => {
    const { teacher, pupils } = await lessonOf(new Site(storage()), ["Ana", "Ana"]);
    const { version: since } = await pupils[0].view();
    const held = pupils[0].state({ since, wait: 25 });
    await teacher.post("assign", { seat: 1, to: 0 });
    expect((await held).view).toMatchObject({ seat: null, wasReplaced: true });
    expect(await pupils[1].view()).not.toHaveProperty("wasReplaced");
    expect((await pupils[0].post("join")).view).not.toHaveProperty("wasReplaced");
  });

  test("an instance that has not heard of a renaming does not undo it", async () => {
    const [here, there] = twoSites(storage());
    const { teacher, pupils } = await lessonOf(here, ["Rude"]);
    await pupils[0].on(there).view();
    await teacher.post("rename", { seat: 0, name: "Ana" });
    here.time.pass(20_000);
    await pupils[0].on(there).post("react", { reaction: "nice" });
    expect(await namesIn(teacher.on(there))).toEqual(["Ana"]);
  });

  test("one goes with its place to another phone, on every instance", async () => {
    const [here, there] = twoSites(storage());
    const { teacher, pupils } = await lessonOf(here, ["Ana", "Bea", "Ana"]);
    await teacher.post("start");
    await teacher.on(there).view();
    await teacher.post("assign", { seat: 2, to: 0 });
    expect(await namesIn(teacher.on(there))).toEqual(["Ana", "Bea"]);
    expect((await pupils[2].on(there).view()).seat).toBe(0);
  });
});

test.each([
  [{ seats: 501 }, "rules.seats"],
  [{ rounds: 31 }, "rules.rounds"],
  [{ order: "pack" }, "rules.order"],
  [{ closesAt: NOON + HOUR }, "rules.closesAt"],
  [{ pace: "own", closesAt: NOON }, "rules.closesAt"],
  [{ pace: "own", closesAt: NOON + 31 * 24 * HOUR }, "rules.closesAt"],
])("the rules %j are refused, naming %s", async (rules, path) => {
  const ana = await new Site(storage()).guest("Ana");
  expect(await ana.create({ game: "party", rules })).toMatchObject({
    status: 400,
    issues: [{ path }],
  });
});

test("homework has no clock unless one is asked for, and outlasts its pack", async () => {
  const site = new Site(storage());
  const { teacher, pupils, pack } = await lessonOf(site, ["Ana"], { pace: "own" });
  expect((await teacher.view()).rules).toMatchObject({ secondsPerQuestion: null, rounds: 4 });
  await teacher.call(`packs/${pack.id}/delete`, {});
  site.time.pass(6 * 24 * HOUR);
  await site.runJobs();
  for (const { text } of SUMS) {
    const { state, legal } = await pupils[0].view();
    expect(state.question.text).toBe(text);
    await pupils[0].act(legal[0]);
  }
  expect((await pupils[0].view()).phase).toBe("done");
});

test("a pupil spends nothing of the limits that their school's address shares", async () => {
  const count = vi.fn(storage().live.count);
  const site = new Site({ ...storage(), live: { ...storage().live, count } });
  const { teacher, code } = await lessonOf(site, []);
  count.mockClear();
  const pupil = (await site.guest("Ana")).in(code);
  await pupil.view();
  await pupil.post("join");
  await teacher.post("start");
  await teacher.post("next");
  const { view } = await pupil.state({ since: 1, wait: 25, legal: 1 });
  expect((await pupil.act(view.legal[0])).status).toBe(200);
  const spent = count.mock.calls.map(([key]) => key).filter((key) => !key.includes(teacher.id));
  expect(spent).toEqual([`seat-changes:${pupil.id}`]);
});
