import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { EVERY_KIND, shelve } from "../packs/packs";
import { SUMS } from "../party/classroom";
import { PASSWORD, Site } from "../support/site";
import { range, twoSites } from "../support/sites";
import { embeddedStorage, withRooms } from "../support/storage";
import { HOUR } from "../support/time";
import { answer, lessonOf, marksIn } from "./lessons";

const storage = embeddedStorage();
const HOMEWORK = { pace: "own" };

/** The tables in which that text appears. */
function tablesWith(text) {
  return storage().database.query(async (db) => {
    const tables = await db.execute(
      sql`select tablename from pg_tables where schemaname = 'public'`,
    );
    const found = [];
    for (const { tablename } of tables.rows) {
      const query = sql`select 1 from ${sql.identifier(tablename)} t where t::text like ${`%${text}%`}`;
      if ((await db.execute(query)).rows.length > 0) found.push(tablename);
    }
    return found;
  });
}

describe("a report", () => {
  test("shows every kind of answer, the same in play and long after its room has gone", async () => {
    const site = new Site(storage());
    const questions = [...Object.values(EVERY_KIND), SUMS[0]];
    const { pupils, host, goOn, report, teacher, pack } = await lessonOf(site, ["Ana", "Bea"], {
      questions,
    });
    const rounds = [
      [["Oak"], ["Fern"]],
      [["3", "2"], ["2"]],
      [[8], []],
      [["Mississippi"], ["Big Muddy"]],
      [EVERY_KIND.order.order, ["Egg", "Pupa", "Larva", "Adult"]],
      [["Good"], ["Bad"]],
    ];
    for (const round of rounds) {
      const { id: questionId, type } = (await teacher.view()).state.question;
      for (const seat of [0, 1]) if (round[seat].length) await answer(pupils[seat], ...round[seat]);
      if (type === "TYPED") await host("accept", { questionId, text: "Big Muddy" });
      await goOn();
    }
    const live = await report();
    const ids = (await teacher.call(`packs/${pack.id}?ids=1`)).questions.map(({ id }) => id);
    expect(live.questions.map(({ id }) => id)).toEqual(ids.slice(0, 6));
    expect(live.questions.map(({ right }) => right.toSorted())).toEqual([
      ...[["Oak"], ["2", "3"], ["8"], ["Mississippi"], ["Adult", "Egg", "Larva", "Pupa"], []],
    ]);
    expect(live.questions[3].alsoAccepted).toEqual(["Big Muddy"]);
    expect(live.players).toMatchObject([
      { name: "Ana", score: 5000, correct: 5 },
      {
        ...{ name: "Bea", score: 1833, correct: 1 },
        answers: [
          { given: [live.questions[0].options.indexOf("Fern")], correct: false, points: 0 },
          { correct: false, points: 500, credit: 0.5 },
          { given: null, correct: false },
          { given: "Big Muddy", correct: true },
          { correct: false, credit: 0.33 },
          { given: [2], correct: null },
        ],
      },
    ]);

    await host("end");
    site.time.pass(100 * 24 * HOUR);
    await site.runJobs();
    site.time.pass(HOUR);
    await site.runJobs();
    expect(await storage().live.rooms.read(teacher.code, 1)).toEqual([]);
    const { questions: asked, players } = live;
    expect(await report()).toMatchObject({ questions: asked, players, code: null, version: 0 });
  });

  test("gives no share of a mark to a number outside its margin", async () => {
    const { pupils, report } = await lessonOf(new Site(storage()), ["Ana"], {
      questions: [EVERY_KIND.number],
    });
    await answer(pupils[0], 9);
    const [given] = (await report()).players[0].answers;
    expect(given.points).toBeGreaterThan(0);
    expect(given).toEqual({ given: 9, correct: false, points: given.points });
  });

  test("has a latecomer, and no removed player, remote or seat that led to another", async () => {
    const site = new Site(storage());
    const lesson = await lessonOf(site, ["Ana", "Rude"]);
    const { teacher, pupils, join, goOn, report, host, review } = lesson;
    await answer(pupils[0], "Right");
    await answer(pupils[1], "Wrong");
    const [late, phone, remote] = [await join("Late"), await join("Ana"), await join("Remote")];
    await teacher.post("remove", { seat: 1 });
    await teacher.post("assign", { seat: 3, to: 0 });
    await teacher.post("assign", { seat: 4, to: "presenter" });
    await goOn();
    await answer(phone, "Right");
    await answer(late, "Wrong");
    const tooLate = await join("Too late");
    const expected = [
      ["Ana", true, true],
      ["Late", null, false],
      ["Too late", null, null],
    ];
    expect(marksIn(await report())).toEqual(expected);
    await host("end");
    expect(marksIn(await report())).toEqual(expected);

    const everyone = [phone, late, tooLate, remote, ...pupils];
    const stats = await Promise.all(everyone.map((each) => each.call("me/stats")));
    expect(stats.map(({ games: { party } }) => party && [party.won, party.lost])).toEqual([
      ...[[1, 0], [0, 1], undefined, undefined, undefined, undefined],
    ]);
    expect((await review(phone)).player.correct).toBe(2);
    for (const other of [remote, ...pupils]) expect((await review(other)).status).toBe(403);
    const { questions } = await teacher.call(`packs/${lesson.pack.id}/results`);
    expect(questions).toContainEqual({ index: 0, asked: 1, missed: 0 });
  });

  test("is for its presenter alone, on any instance, and follows them into an account", async () => {
    const [site, there] = twoSites(storage());
    const maker = await site.guest("Maker");
    const pack = await shelve(maker, SUMS);
    const { teacher, pupils, join, host, report, matchId } = await lessonOf(site, ["Ana"], {
      pack,
    });
    const remote = await join("Remote");
    await teacher.post("assign", { seat: 1, to: "presenter" });
    await answer(pupils[0], "Wrong");
    const others = [maker, pupils[0], remote, await site.account("Eva"), site.spectator()];

    async function expectOnlyFor(presenter) {
      expect((await report("", presenter.on(there))).pack).toBe(pack.link);
      expect((await presenter.call("reports")).reports).toMatchObject([
        { matchId, playerCount: 1 },
      ]);
      for (const other of others) {
        const status = other.token ? 403 : 401;
        for (const format of ["json", "csv", "xlsx"])
          expect((await report(`format=${format}`, other)).status).toBe(status);
        expect((await other.call(`matches/${matchId}/report/delete`, {})).status).toBe(status);
        expect((await other.call("reports")).reports ?? []).toEqual([]);
      }
    }
    await expectOnlyFor(teacher);
    await host("end");
    const account = await site.account("Teacher", teacher);
    await expectOnlyFor(account);
    expect((await account.call("account/export")).reports).toMatchObject([
      { matchId, players: [{ name: "Ana" }] },
    ]);
    expect((await maker.call(`packs/${pack.id}/results`)).reply).toEqual({
      questions: [{ index: 0, asked: 1, missed: 1 }],
      matches: [],
    });
  });

  test("that has not changed is answered with 204", async () => {
    const { pupils, report, host } = await lessonOf(new Site(storage()), ["Ana"], HOMEWORK);
    const since = async () => `since=${(await report()).version}`;
    const first = await since();
    expect((await report(first)).status).toBe(204);
    await answer(pupils[0], "Right");
    expect((await report(first)).players[0].correct).toBe(1);
    const second = await since();
    await host("end");
    expect((await report(second)).endedAt).not.toBeNull();
  });

  test("is listed once although its match's start was tried twice", async () => {
    let fails = 0;
    const site = new Site(
      withRooms(storage(), (rooms) => ({
        append: (code, number, events, pending) =>
          events[0].type === "started" && fails++ === 0
            ? Promise.resolve(false)
            : rooms.append(code, number, events, pending),
      })),
    );
    const starting = lessonOf(site, ["Ana"]);
    await expect.poll(() => fails > 0 && (site.time.pass(100), fails)).toBe(2);
    const { teacher, matchId } = await starting;
    expect((await teacher.call("reports")).reports).toMatchObject([{ matchId }]);
  });

  test("of homework that nobody did is empty, and outlasts its pack", async () => {
    const site = new Site(storage());
    const { teacher, pack, report } = await lessonOf(site, [], HOMEWORK);
    await teacher.call(`packs/${pack.id}/delete`, {});
    site.time.pass(8 * 24 * HOUR);
    await site.runJobs();
    expect(await report()).toMatchObject({ name: "Rivers", players: [], pack: null, code: null });
    expect((await report("format=xlsx")).status).toBe(200);
    expect(site.logged).toEqual([]);
  });
});

describe("erasing", () => {
  const typed = { ...HOMEWORK, questions: [EVERY_KIND.typed, SUMS[0]] };

  test.each([
    ["open", "Zoraida", false],
    ["closed", "Zenobia", true],
  ])("a deleted report of %s homework leaves no name or answer", async (_, name, isEnded) => {
    const site = new Site(storage());
    const { teacher, pupils, host, report, review, matchId } = await lessonOf(site, [name], typed);
    await answer(pupils[0], `${name}'s river`);
    if (isEnded) await host("end");
    await report();
    expect(await tablesWith(name)).toContain(isEnded ? "report_sheets" : "room_events");

    expect((await teacher.call(`matches/${matchId}/report/delete`, {})).status).toBe(200);
    site.time.pass(8 * 24 * HOUR);
    expect(await tablesWith(name)).toEqual([]);
    expect((await pupils[0].state()).error).toBe("room-not-found");
    await site.runJobs();
    for (const reply of [await report(), await review(pupils[0])]) expect(reply.status).toBe(404);
  });

  test("a teacher's account takes its reports and open homework with it", async () => {
    const site = new Site(storage());
    const guest = await site.guest("Teacher");
    const closed = await lessonOf(site, ["Ana"], { ...typed, teacher: guest });
    await closed.host("end");
    const teacher = await site.account("Teacher", guest);
    const open = await lessonOf(site, ["Bea"], { ...typed, teacher });
    expect((await closed.review(closed.pupils[0])).status).toBe(200);
    await teacher.call("account/delete", { password: PASSWORD });
    for (const { review, pupils } of [closed, open])
      expect((await review(pupils[0])).error).toBe("report-not-found");
    expect((await open.pupils[0].state()).error).toBe("room-not-found");
  });

  test("a pupil's account exports its own sheet, and takes it away, before or after the close", async () => {
    const site = new Site(storage());
    const accounts = [await site.account("Ana"), await site.account("Bea")];
    const { teacher, pupils, host, report } = await lessonOf(site, [...accounts, "Cai"], typed);
    for (const pupil of pupils) await answer(pupil, "Ebro");
    await pupils[0].call("account/delete", { password: PASSWORD });
    expect((await report()).players.map(({ name }) => name)).toEqual(["Bea", "Cai"]);
    await host("end");
    const exported = await pupils[1].call("account/export");
    expect(exported).toMatchObject({ reports: [], answers: [{ player: { name: "Bea" } }] });
    expect(JSON.stringify(exported.reply)).not.toContain("Cai");
    await pupils[1].call("account/delete", { password: PASSWORD });
    expect(marksIn(await report())).toEqual([["Cai", false, null]]);
    expect((await teacher.call("reports")).reports[0].playerCount).toBe(1);
  });
});

describe("a pupil", () => {
  test("reviews only the homework that they have done, until it closes", async () => {
    const site = new Site(storage());
    const { teacher, pupils, review, host } = await lessonOf(site, ["Ana", "Bea"], HOMEWORK);
    await answer(pupils[0], "Wrong");
    expect(await review(pupils[0])).toMatchObject({
      questions: [{ text: "Question 1", right: ["Right"] }],
      player: { name: "Ana", answers: [{ correct: false }] },
    });
    expect((await review(pupils[1])).questions).toEqual([]);
    expect((await review(teacher)).error).toBe("not-a-player");
    await host("end");
    const account = await site.account("Bea", pupils[1]);
    expect((await review(account)).questions).toHaveLength(4);
    expect((await review(await site.guest("Eva"))).error).toBe("not-a-player");
  });

  test("reviews nothing before the close, if the answers are kept for it", async () => {
    const site = new Site(storage());
    const rules = { ...HOMEWORK, answers: "at-close" };
    const { pupils, review } = await lessonOf(site, ["Ana"], rules);
    for (let done = 0; done < SUMS.length; done++) await answer(pupils[0], "Right");
    await pupils[0].post("leave");
    expect((await review(pupils[0])).error).toBe("answers-not-open");
    expect((await pupils[0].call("me/history")).matches).toEqual([]);
    site.time.pass(7 * 24 * HOUR);
    expect((await review(pupils[0])).player.correct).toBe(4);
  });

  test("cannot review a lesson's open question, even after answering it", async () => {
    const { pupils, review } = await lessonOf(new Site(storage()), ["Ana", "Bea"]);
    await answer(pupils[0], "Right");
    expect((await review(pupils[0])).questions).toEqual([]);
  });

  test("learns nothing of the others from the records, nor a place that was hidden", async () => {
    const site = new Site(storage());
    const lesson = await lessonOf(site, ["Ana", await site.account("Bea")], { ranking: false });
    const [ana, bea] = lesson.pupils;
    await answer(ana, "Wrong");
    await answer(bea, "Right");
    await lesson.host("end");
    await ana.call("guest", { name: "Renamed" });
    const { matches } = await ana.call("me/history");
    expect(matches).toMatchObject([
      { hasReport: true, counted: false, seat: 0, players: [{ name: null, result: "drawn" }] },
    ]);
    expect((await ana.call(`matches/${lesson.matchId}`)).match.players).toEqual([]);
    expect((await ana.call(`matches/${lesson.matchId}/replay`)).error).toBe("no-replay");
    expect((await ana.call(`players/${bea.id}`)).games).toEqual({});
    expect((await lesson.report()).players[0].name).toBe("Ana");
  });
});

describe("a Party with no presenter", () => {
  async function partyOf(size) {
    const site = new Site(storage());
    const players = await Promise.all(range(size).map((seat) => site.guest(`Player ${seat}`)));
    const rules = { seats: 20, rounds: 2, revealSeconds: 0, kinds: ["BINARY"] };
    const { code } = await players[0].create({ game: "party", rules });
    for (const player of players) await Object.assign(player, { code }).post("join");
    const { matchId } = (await players[0].post("start")).view;
    const playRound = async () => {
      for (const player of players) await player.act((await player.view()).legal[0]);
    };
    return { site, code, players, matchId, playRound };
  }

  test("has reviews in place of a replay if it is a crowd", async () => {
    const { players, matchId, playRound } = await partyOf(13);
    await playRound();
    await playRound();
    const read = (route) => players[0].call(`matches/${matchId}/${route}`);
    expect((await read("replay")).error).toBe("no-replay");
    expect((await read("report")).error).toBe("not-the-presenter");
    expect((await read("answers")).questions).toMatchObject([{ id: null }, { id: null }]);
  });

  test("keeps its replay if a 13th player comes too late to play", async () => {
    const { site, code, players, matchId, playRound } = await partyOf(12);
    await playRound();
    await (await site.guest("Late")).in(code).post("join");
    await playRound();
    const { frames } = await players[0].call(`matches/${matchId}/replay`);
    expect(frames.at(-1).state.standings).toHaveLength(12);
  });

  test("gives no loss to a latecomer who was asked nothing", async () => {
    const { site, code, players } = await partyOf(2);
    const late = (await site.guest("Late")).in(code);
    await late.post("join");
    await players[0].act((await players[0].view()).legal[0]);
    await players[0].post("host", { action: { type: "end" } });
    expect((await late.call("me/stats")).games).toEqual({});
    expect((await players[1].call("me/stats")).games.party.played).toBe(1);
  });
});
