import { expect, test } from "vitest";
import { fetchReplay } from "@/components/replay/useMatch";
import { exportAccount } from "@/lib/client/account";
import { createApi } from "@/lib/client/api";
import { shelve } from "../packs/packs";
import { Site } from "../support/site";
import { range, resigned } from "../support/sites";
import { embeddedStorage } from "../support/storage";

const storage = embeddedStorage();
const HOST_LIMIT = 4_500_000;
const sizeOf = (reply) => Buffer.byteLength(JSON.stringify(reply));

/** The app's client for that player, on a host that refuses any larger reply. */
function behindHost(player) {
  async function fetch(url) {
    const { reply, status } = await player.call(url.replace("/api/", ""));
    return sizeOf(reply) > HOST_LIMIT
      ? new Response("Too large", { status: 500 })
      : Response.json(reply, { status });
  }
  return createApi({ fetch, locale: () => "en", keepsCookies: () => true });
}

/** Each takes about 13 KB. */
const longQuestions = (count) =>
  range(count).map((number) => ({
    text: `${number} ${"語".repeat(990)}`,
    options: range(12).map((option) => `${option} ${"語".repeat(290)}`),
    correct: [0],
  }));

test("the app gathers the same export as a program gets, where that is too large for one reply", async () => {
  const site = new Site(storage(), { env: { RATE_LIMITS: "off" } });
  const [ana, bea] = [await site.account("Ana"), await site.guest("Bea")];
  for (const name of ["One", "Two"]) await shelve(ana, longQuestions(180), name);
  await resigned(ana, bea);
  for (let count = 0; count < 100; count++) await ana.call("account/name", { name: "Ana" });
  await resigned(bea, ana);

  const gathered = (await exportAccount(behindHost(ana))).value;
  const whole = (await ana.call("account/export")).reply;
  expect(sizeOf(whole)).toBeGreaterThan(HOST_LIMIT);
  expect([whole.packs.length, whole.matches.length, whole.activity.length]).toEqual([2, 2, 103]);
  // The second export is itself the newest line of activity.
  expect(gathered).toEqual({ ...whole, activity: whole.activity.slice(1) });
});

test("the app gathers a replay that is too large for one reply", async () => {
  const site = new Site(storage());
  const players = await Promise.all(range(12).map(() => site.guest()));
  const [host] = players;
  const pack = await shelve(host, longQuestions(30));
  const rules = { pack: pack.link, rounds: 30, revealSeconds: 0 };
  const { code } = await host.create({ game: "party", rules });
  for (const player of players.slice(1)) await player.in(code).post("join");
  let view = await host.view();
  while (view.phase !== "finished") {
    const optionId = view.state.question.options[0].id;
    for (const player of players)
      ({ view } = await player.in(code).act({ type: "answer", optionId }));
  }

  const whole = (await host.call(`matches/${view.matchId}/replay`)).reply;
  expect(sizeOf(whole)).toBeGreaterThan(HOST_LIMIT);
  expect((await fetchReplay(behindHost(host), view.matchId)).value).toEqual({
    ...whole,
    next: null,
  });
});
