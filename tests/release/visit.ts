import { expect } from "vitest";
import { questions } from "@/bin/site/questions";
import { dealQuestion } from "@/lib/questions/deal";
import { run } from "../backup/sites";
import { Site } from "../support/site";
import { storageFor } from "../support/storage";
import { StillTime } from "../support/time";
import { answerSolo, succeed, takeTurns } from "./playing";

/** Enough to end every quiz, and the small boards of Y. */
const MOST_TURNS = 8;

/**
 * Serves the site that those settings name, at the instant when it was recorded. It must give
 * every answer that its release gave, and let everyone carry on.
 */
export async function expectWholeSite(env, recorded) {
  const time = new StillTime();
  time.pass(recorded.now - time.now());
  const storage = await storageFor(env);
  try {
    const site = new Site(storage, { env, time, deal: dealQuestion });
    const call = (who, path, body?) =>
      site.request(`/api/${path}`, { body, token: recorded.people[who]?.token });
    await site.runJobs();

    for (const { who, path, body, reply } of recorded.answers) {
      const answer = await succeed(call, who, path, body);
      // A later release may add fields, but may not drop or change any.
      expect(answer.reply, `${path}, asked by ${who ?? "a stranger"}`).toMatchObject(reply);
    }
    const shelves = recorded.answers.filter(({ path }) => path === "packs");
    const packs = (await Promise.all(shelves.map(({ who }) => call(who, "packs")))).flatMap(
      (shelf) => shelf.packs,
    );
    expect(packs).not.toEqual([]);
    // The release knew two kinds of question, and stored no total.
    for (const { total, choice, number } of packs) expect(total).toBe(choice + number);

    await leaveLobbies(call, recorded);
    const played = [...(await finishRooms(call, recorded)), ...(await finishSolos(call, recorded))];
    await expectRecords(site, call, played);

    const { id, email, password } = recorded.people.bruno;
    expect((await site.enter("login", { email, password })).id).toBe(id);
  } finally {
    await storage.close();
  }

  const listed = await run(questions, env, "reports");
  expect(listed).toContain(recorded.report.note);
  for (const key of recorded.report.withdrawn) expect(listed).toContain(`${key} (withdrawn)`);
}

/** Each of those who waited gets their match. */
async function leaveLobbies(call, { lobbies: { open, rematch, challenge, quick } }) {
  const arrivals = [
    ["fran", "room/join", { code: open.code }, open],
    [rematch.people[1], "room/rematch", { code: rematch.code }, rematch],
    ["robo", "challenge/accept", { code: challenge.code }, challenge],
    ["dani", "room/quick", { game: "y", id: "rival" }, quick],
  ];
  for (const [who, path, body, { code }] of arrivals) {
    const { view } = await succeed(call, who, path, body);
    expect(view, path).toMatchObject({ code, phase: "playing" });
  }
}

/** Plays on in every room, and resigns the games that are too long to play to their end. */
async function finishRooms(call, { rooms }) {
  const played = [];
  for (const [name, room] of Object.entries(rooms)) {
    const { code, people } = room;
    let view;
    for (let turn = 0; turn < MOST_TURNS && !view?.outcome; turn++) {
      const taken = await takeTurns(call, room);
      expect(taken.moves, `Who moved in ${name}`).toBeGreaterThan(0);
      view = taken.view;
    }
    if (!view.outcome) {
      expect(["fleet", "y"], name).toContain(view.game);
      ({ view } = await succeed(call, people[0], "room/act", { code, action: { type: "resign" } }));
    }
    played.push({ who: people[0], matchId: view.matchId, rated: name.includes("rated") });
  }
  return played;
}

async function finishSolos(call, { solos }) {
  for (const game of solos) {
    const summary = () => succeed(call, game.who, `game/${game.matchId}/summary`);
    const before = await summary();
    const { gameOver } = await answerSolo(call, game);
    if (!gameOver) await succeed(call, game.who, `game/${game.matchId}/resign`, {});
    expect((await summary()).rounds).toMatchObject([
      ...before.rounds,
      { question: before.question },
    ]);
  }
  return solos.map(({ who, matchId }) => ({ who, matchId, rated: false }));
}

/** A match that began under one release and ended under another is recorded like any other. */
async function expectRecords(site, call, played) {
  for (const { who, matchId, rated } of played) {
    await site.runJobs();
    const { matches } = await succeed(call, who, "me/history?limit=100");
    const match = matches.find(({ id }) => id === matchId);
    expect(match).toMatchObject({ rated });
    expect("rating" in match.players[match.seat]).toBe(rated);
    // A daily round's replay opens only the next day.
    if (match.game === "daily") continue;
    const { frames } = await succeed(call, who, `matches/${matchId}/replay`);
    expect(frames.at(-1).outcome.reason).toBe(match.reason);
  }
}
