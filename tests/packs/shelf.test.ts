import { expect, test } from "vitest";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { PASSWORD, Site } from "../support/site";
import { range, tally } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { RIVERS, shelve, YEARS } from "./packs";

const storage = embeddedStorage();
const guests = (site = new Site(storage())) => Promise.all([site.guest("Ana"), site.guest("Bea")]);

test("a guest saves, edits and deletes a pack", async () => {
  const [ana] = await guests();
  const pack = await shelve(ana, [...RIVERS, ...YEARS], " Rivers\u0000\n of old ");
  expect(pack).toMatchObject({ name: "Rivers of old", total: 5, choice: 3, number: 2 });
  expect((await ana.call(`packs/${pack.id}`)).questions).toEqual([...RIVERS, ...YEARS]);

  const edited = await ana.call(`packs/${pack.id}/edit`, { name: "Years", questions: YEARS });
  expect(edited.pack).toMatchObject({ id: pack.id, link: pack.link, choice: 0, number: 2 });
  expect((await ana.call("packs")).packs).toEqual([edited.pack]);

  await ana.call(`packs/${pack.id}/delete`, {});
  expect((await ana.call("packs")).packs).toEqual([]);
  expect(await ana.call(`shared-packs/${pack.link}`)).toMatchObject({ error: "pack-not-found" });
});

test("a link tells others a pack's name and size, and nothing opens its answers to them", async () => {
  const [ana, bea] = await guests();
  const { id, link } = await shelve(ana);
  expect((await ana.site.request(`/api/shared-packs/${link}`)).reply).toEqual({
    pack: { name: "Rivers", total: 3, choice: 3, number: 0 },
    usable: expect.objectContaining({ survival: 3, precision: 0, party: 3 }),
  });
  const tries = [id, link].flatMap((key) => [
    bea.call(`packs/${key}`),
    bea.call(`packs/${key}/results`),
    bea.call(`packs/${key}/edit`, { name: "Mine", questions: YEARS }),
    bea.call(`packs/${key}/delete`, {}),
  ]);
  expect(tally(await Promise.all([...tries, bea.call(`shared-packs/${id}`)]))).toEqual({
    "pack-not-found": 9,
  });
});

test("a retry makes no second pack or revision, and an edit of an old revision is refused", async () => {
  const [ana] = await guests();
  const create = () => ana.call("packs", { name: "Rivers", questions: RIVERS, id: "once" });
  const [{ pack }, again] = [await create(), await create()];
  expect(again.pack).toEqual(pack);
  const edit = (name) =>
    ana.call(`packs/${pack.id}/edit`, { name, questions: YEARS, revision: pack.revision });
  const first = await edit("Years");
  expect((await edit("Years")).pack).toEqual(first.pack);
  expect(await edit("From another tab")).toMatchObject({ status: 409, error: "pack-changed" });
});

test.each([
  ["no question", []],
  ["no wrong option", [{ text: "?", options: ["a", "a"], correct: [0] }]],
  ["a right answer that is no option", [{ text: "?", options: ["a", "b"], correct: [2] }]],
  ["an invisible text", [{ text: "\u200b\0", value: 1 }]],
  ["both faulty options and a value", [{ text: "?", options: ["a"], correct: [0], value: 1 }]],
  ["too many questions", Array(PACK_LIMITS.questions + 1).fill(YEARS[1])],
])("a pack with %s is refused", async (_, questions) => {
  const [ana] = await guests();
  expect(await ana.call("packs", { name: "Bad", questions })).toMatchObject({ status: 400 });
});

test("the quota holds against saves at once, by number and by size", async () => {
  const [ana, bea] = await guests();
  const save = (maker, questions) => maker.call("packs", { name: "Pack", questions });
  const many = await Promise.all(range(PACK_LIMITS.packs + 2).map(() => save(ana, RIVERS)));
  expect(tally(many)).toEqual({ ok: PACK_LIMITS.packs, "pack-quota": 2 });
  const large = Array(3700).fill({ text: "?".repeat(1000), value: 1 });
  const few = await Promise.all(range(3).map(() => save(bea, large)));
  expect(tally(few)).toEqual({ ok: 2, "pack-quota": 1 });
});

test("a guest's packs follow them into an account, its export and its deletion", async () => {
  const site = new Site(storage());
  const [ana, bea] = await guests(site);
  const pack = await shelve(ana);
  const account = await site.account("Ana", ana);
  expect((await account.call("account/export")).packs).toEqual([{ pack, questions: RIVERS }]);
  await account.call("account/delete", { password: PASSWORD });
  expect(await bea.call(`shared-packs/${pack.link}`)).toMatchObject({ status: 404 });
});
