import { expect, test } from "vitest";
import { questions } from "@/bin/site/questions";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { BANK } from "@/lib/questions/bank";
import { dealQuestion, withoutKeys } from "@/lib/questions/deal";
import { Dealers } from "@/lib/server/questions/dealers";
import { storageFailure } from "@/lib/server/storage/failure";
import { copyOf, run, serving } from "../backup/sites";
import { optionOf } from "../support/questions";
import { StillTime } from "../support/time";
import { shelve } from "./packs";

const REQUEST = {
  kind: "choice",
  types: ["BINARY", "NUMERIC"],
  categories: ["sport"],
  easy: false,
  streak: 0,
  used: [],
};

/** Answers a new game's first question. */
async function reveal(player, rules = {}) {
  const { matchId, question } = await player.call("game/survival/start", rules);
  const named = { matchId, questionId: question.id };
  const answer = { ...named, selectedOptionId: question.options[0].id };
  return { named, next: (await player.call("game/survival/answer", answer)).nextQuestion };
}

test("players report a question at its reveal, and the operator withdraws and restores it", async () => {
  const env = copyOf(process.env.BLANK_DATA_DIR);
  await serving(env, async (site) => {
    const [ana, bea] = [await site.guest("Ana"), await site.guest("Bea")];
    const report = (player, body) => player.call("questions/report", { reason: "wrong", ...body });
    const { named, next } = await reveal(ana);
    const refusals = [
      await report(ana, { ...named, questionId: next.id }),
      await report(ana, (await reveal(ana, { pack: (await shelve(ana)).id })).named),
      await report(bea, named),
    ];
    expect(refusals.map(({ error }) => error)).toEqual([
      "question-not-found",
      "question-not-found",
      "not-a-player",
    ]);
    await report(ana, named);
    await report(ana, { ...named, reason: "other", note: "Too\u001b[2J\neasy\u200b" });

    const { code } = await bea.create({ game: "party", rules: { autoStart: false } });
    await ana.in(code).post("join");
    const { question } = (await bea.post("start")).view.state;
    for (const each of [ana.in(code), bea]) {
      await each.act({ type: "answer", optionId: optionOf(question, true) });
    }
    await report(bea, { code, questionId: question.id, reason: "outdated" });
  });

  const listed = await run(questions, env, "reports");
  expect(listed).toMatch(
    /^\w{10} {2}1 (other, 1 outdated|outdated, 1 other); last on 2030-01-01\n/,
  );
  expect(listed).toContain("* The long one: 90 metres");
  expect(listed).toContain("Note: Too [2J easy\\u{200b}");
  const id = listed.slice(0, 10);
  expect(await run(questions, env, "withdraw", id)).toBe("Withdrew fact-0.");
  await serving(env, async (site) => {
    const ana = await site.guest("Ana");
    await ana.call("questions/report", { reason: "wrong", ...(await reveal(ana)).named });
  });
  expect(await run(questions, env, "reports")).toMatch(/fact-0 \(withdrawn\)[^]*Keys: fact-1\n/);
  expect(await run(questions, env, "restore", "fact-0")).toBe("Restored fact-0.");
  await expect(run(questions, env, "withdraw", "nothing")).rejects.toThrow("neither");
});

test.each([[[]], [["withdraw"]], [["reports", "all"]], [["delete", "x"]]])(
  "the arguments %j get the usage",
  (args) => expect(run(questions, {}, ...args)).rejects.toThrow("Usage: sobremesa questions"),
);

test("a withdrawn fact is never dealt, and a deal that did not hold one stays as it was", () => {
  const facts = BANK.filter(({ category }) => category === "sport").flatMap(({ facts }) => facts);
  const withdrawn = new Set(facts.filter((_, index) => index % 3 === 0).map(({ key }) => key));
  const isClean = ({ keys }) => keys.every((key) => !withdrawn.has(key));
  let redrawn = 0;
  for (let series = 0; series < 60; series++) {
    const [before, after] = [dealQuestion, withoutKeys(withdrawn, dealQuestion)].map((deal) =>
      deal(REQUEST, seededRandom(numberedSeed(series))),
    );
    expect(isClean(after)).toBe(true);
    if (isClean(before)) expect(after).toEqual(before);
    else redrawn++;
  }
  expect(redrawn).toBeGreaterThan(10);
});

test("withdrawals are read every 30 s, and still hold while the database is down", async () => {
  const time = new StillTime();
  const replies = [new Set(), new Set(["a"]), storageFailure("The database", "down")];
  const query = async () =>
    replies[0] instanceof Error ? Promise.reject(replies[0]) : replies.shift();
  const bank = ({ used }) => ({ keys: [used.includes("a") ? "b" : "a"] });
  const dealers = new Dealers(bank, { query }, time);
  const dealt = [];
  for (const ms of [0, 29_999, 1, 30_000]) {
    time.pass(ms);
    dealt.push((await dealers.of({ rules: {} }))(REQUEST).keys[0]);
  }
  expect(dealt).toEqual(["a", "a", "b", "b"]);
});
