import { expect, test } from "vitest";
import { range, twoSites } from "../support/sites";
import { HOUR, SECOND } from "../support/time";

let hours = 0;

/** Quick match, between two instances. */
export function quickContract(storage) {
  async function seekers(count) {
    const sites = twoSites(storage());
    // Each test starts later, so that it does not find the last test's players in the queue.
    sites[0].time.pass(++hours * HOUR);
    const players = await Promise.all(range(count).map((index) => sites[index % 2].guest()));
    return { players, time: sites[0].time };
  }
  const seek = (player, game = "y", id = "search") => player.call("room/quick", { game, id });

  test.each([8, 11])(
    "%i seekers at once are each paired exactly once, or left waiting",
    async (count) => {
      const { players } = await seekers(count);
      let replies = [];
      for (let round = 0; round < count; round++) {
        replies = await Promise.all(players.map((player) => seek(player)));
      }
      const playing = replies.filter(({ view }) => view.phase === "playing");
      expect(playing).toHaveLength(count - (count % 2));
      expect(new Set(playing.map(({ code }) => code)).size).toBe(playing.length / 2);
      for (const [index, player] of players.entries()) {
        expect((await player.call("me/rooms")).rooms.map(({ code }) => code)).toEqual([
          replies[index].code,
        ]);
      }
    },
  );

  test("strangers have a clock, and a repeated request finds the same game", async () => {
    const {
      players: [ana, bea, carla],
    } = await seekers(3);
    const waiting = await seek(ana);
    const paired = await seek(bea);
    await seek(carla);
    expect(paired).toMatchObject({
      code: waiting.code,
      view: { rules: { clock: { type: "turn" } } },
    });
    expect([(await seek(bea)).code, (await seek(ana)).code]).toEqual([waiting.code, waiting.code]);
    await ana.in(waiting.code).act({ type: "resign" });
    expect((await seek(ana, "y", "another")).code).toBe((await seek(carla)).code);
  });

  test("nobody is paired with themselves, another game's seeker, or one who has gone", async () => {
    const {
      players: [ana, bea, carla, dani],
      time,
    } = await seekers(4);
    const { code } = await seek(ana);
    expect(await seek(ana, "y", "second tab")).toMatchObject({ code, view: { phase: "waiting" } });
    expect((await seek(bea, "binary-duel")).view.phase).toBe("waiting");

    await ana.in(code).post("leave");
    expect((await seek(carla)).view.phase).toBe("waiting");
    time.pass(10 * SECOND);
    expect((await seek(dani)).view.phase).toBe("waiting");
    expect((await seek(carla)).view.phase).toBe("waiting");
    expect((await seek(dani)).view.phase).toBe("playing");
  });

  test("a player who searches in two tabs gets one game, in both", async () => {
    const {
      players: [ana, bea, carla],
    } = await seekers(3);
    const tabs = async () => [await seek(ana, "y", "left"), await seek(ana, "y", "right")];
    await tabs();
    const { code } = await seek(bea);
    expect((await tabs()).map((reply) => reply.code)).toEqual([code, code]);
    expect((await seek(carla)).view.phase).toBe("waiting");
  });

  test("a seeker who takes a computer is out of the search", async () => {
    const {
      players: [ana, bea],
    } = await seekers(2);
    const { code } = await seek(ana, "fleet");
    expect((await ana.in(code).post("fill")).view.phase).toBe("placing");
    expect((await seek(bea, "fleet")).view.phase).toBe("waiting");
    expect((await seek(bea, "party")).error).toBe("invalid-request");
  });
}
