import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { DUCKIES, LANES } from "@/lib/games/arena/names";
import { participants } from "@/lib/server/storage/sql/schema";
import { optionOf } from "../support/questions";
import { Site } from "../support/site";
import { StillTime } from "../support/time";

/** What the Arena asks of a store. Every request goes to an instance that has seen no other. */
export function arenaContract(storage) {
  async function sixPlayers() {
    const time = new StillTime();
    const newSite = () => new Site(storage(), { time });
    const host = await newSite().guest("Ana");
    const rules = { revealSeconds: 0, combat: { health: 50 } };
    const { code } = await host.create({ game: "arena", rules });
    const players = [host];
    while (players.length < 6) {
      players.push((await newSite().guest()).in(code));
      await players.at(-1).post("join");
    }
    const atOnce = (actionOf) =>
      Promise.all(players.map((player, seat) => player.on(newSite()).act(actionOf(seat))));
    return { players, atOnce, newSite, look: () => host.on(newSite()).view() };
  }

  test("six picks or answers in the same instant all count, and the match is recorded once", async () => {
    const { players, atOnce, newSite, look } = await sixPlayers();
    await atOnce((seat) => ({ type: "duckie", duckie: DUCKIES[seat % 3] }));
    await atOnce((seat) => ({ type: "lane", lane: LANES[seat % 3] }));
    const answer = async () => {
      const { lanes } = (await look()).state;
      return atOnce((seat) => ({
        type: "answer",
        optionId: optionOf(lanes[seat % 3].duel.question, seat < 3),
      }));
    };

    expect((await answer()).map(({ status }) => status)).toEqual(Array(6).fill(200));
    for (const { duel } of (await look()).state.lanes) {
      expect(duel).toMatchObject({ round: 2, duellists: [{ health: 50 }, { health: 25 }] });
      expect(duel.reveals[0].blows.map(({ tookMs }) => tookMs)).toEqual([0, 0]);
    }

    await answer();
    const { outcome, matchId } = await look();
    expect(outcome.winners).toEqual([0, 1, 2]);
    await Promise.all([newSite(), newSite(), newSite()].map((site) => site.runJobs()));
    const rows = await storage().database.query((db) =>
      db
        .select()
        .from(participants)
        .where(eq(participants.matchId, matchId))
        .orderBy(participants.seat),
    );
    expect(rows.map(({ playerId, result }) => [playerId, result])).toEqual(
      players.map(({ id }, seat) => [id, seat < 3 ? "won" : "lost"]),
    );
    const { games } = await newSite().request("/api/me/stats", { token: players[0].token });
    expect(games.arena).toMatchObject({ played: 1, emberWon: 1, topWon: 1, accuracy: 100 });
  });

  test("of three teammates who reach for one Duckie at once, one gets it", async () => {
    const { atOnce } = await sixPlayers();
    const replies = await atOnce(() => ({ type: "duckie", duckie: "ember" }));
    for (const team of [replies.slice(0, 3), replies.slice(3)]) {
      expect(team.map(({ error }) => error).sort()).toEqual([
        "duckie-taken",
        "duckie-taken",
        undefined,
      ]);
    }
  });

  test("a resignation that handed the seat over is safe to repeat", async () => {
    const { players, newSite } = await sixPlayers();
    const resign = () => players[4].on(newSite()).act({ type: "resign" }, { id: "once" });
    const [first, again] = [await resign(), await resign()];
    expect(again.view).toEqual(first.view);
    expect(first.view).toMatchObject({ seat: null, phase: "duckies" });
  });
}
