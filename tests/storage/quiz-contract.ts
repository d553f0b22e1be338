import { expect, test } from "vitest";
import { optionOf } from "../support/questions";
import { twoSites } from "../support/sites";

/** What the question games ask of a store, shared by two instances. */
export function quizContract(storage) {
  test("twelve answers at once all count, and one question follows", async () => {
    const sites = twoSites(storage());
    const host = await sites[0].guest("Ana");
    const { code } = await host.create({ game: "party", rules: { revealSeconds: 0 } });
    const players = [host];
    while (players.length < 12) {
      const guest = (await sites[players.length % 2].guest()).in(code);
      await guest.post("join");
      players.push(guest);
    }
    const { step, state } = await host.view();
    const action = { type: "answer", optionId: optionOf(state.question, true) };
    await Promise.all(players.map((player) => player.act(action, { step })));

    const { standings } = (await host.view()).state;
    expect(standings.map(({ score }) => score)).toEqual(Array(12).fill(1000));
    const log = await storage().live.rooms.read(code, 1);
    expect(log.filter(({ type }) => type === "dealt")).toHaveLength(2);
  });

  test("a solo game moves between instances, is not listed as a room, and is recorded", async () => {
    const [here, there] = twoSites(storage());
    const { token } = await here.guest("Ana");
    const { matchId, question } = await here.request("/api/game/precision/start", { token });
    expect((await there.request("/api/me/rooms", { token })).rooms).toEqual([]);
    const body = { matchId, questionId: question.id, userValue: 110 };
    await there.request("/api/game/precision/answer", { body, token });
    await here.request(`/api/game/${matchId}/resign`, { token });

    const { games } = await here.request("/api/me/stats", { token });
    expect(games.precision).toMatchObject({ played: 1, bestScore: 90, averageDeviation: 10 });
    const next = await there.request("/api/game/precision/start", { token });
    const summary = await here.request(`/api/game/${next.matchId}/summary`, { token });
    expect(summary.personalBest).toBe(90);
  });
}
