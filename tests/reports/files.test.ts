import { randomUUID } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { exportAccount } from "@/lib/client/account";
import { createApi } from "@/lib/client/api";
import { fetchReport } from "@/lib/client/reports";
import { csvLines, unguarded } from "@/lib/questions/packs/write";
import { missedIn, needingHelp, tallyOf } from "@/lib/reports/findings";
import { closeReport, openReport, stageSheets } from "@/lib/server/reports/store";
import { party } from "@/lib/games/versus/party";
import { EVERY_KIND } from "../packs/packs";
import { Site } from "../support/site";
import { range } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { NOON } from "../support/time";
import { answer, lessonOf } from "./lessons";

const storage = embeddedStorage();
const { choice, select, number, typed, poll } = EVERY_KIND;

/** The browser's client, as that player. */
function apiOf({ site, token }) {
  async function fetch(url) {
    const { reply, status } = await site.request(url, { token });
    return new Response(reply && JSON.stringify(reply), { status });
  }
  return createApi({ fetch, locale: () => "en", keepsCookies: () => true });
}

/** Homework that two pupils have done and one has not, with names and answers that look like formulas. */
async function homework(site) {
  const teacher = await site.account("Teacher");
  const questions = [choice, select, { ...number, value: 2.5 }, typed, poll];
  const set = await lessonOf(site, ["Íñigo", "=1+1", "007"], { pace: "own", questions, teacher });
  const answers = [
    [["Oak"], ["2"], [2.5], ['say "hi"; =A1'], ["Good"]],
    [["Fern"], ["4"], [-1], ["@SUM(A1)"], ["Bad"]],
  ];
  for (const [seat, given] of answers.entries())
    for (const each of given) await answer(set.pupils[seat], ...each);
  const file = (format, locale) =>
    site.request(`/api/matches/${set.matchId}/report?format=${format}`, {
      token: teacher.token,
      headers: { "accept-language": locale },
    });
  return { ...set, file };
}

test("the CSV has each language's separator and decimal mark, and its texts stay text", async () => {
  const { file } = await homework(new Site(storage()));
  const [english, spanish] = [await file("csv", "en"), await file("csv", "es")];
  expect(english.headers.get("content-disposition")).toBe(
    'attachment; filename="report-2030-01-01.csv"',
  );
  expect(String(english.reply).split("\r\n")).toEqual([
    '\ufeff"Name","Score","Right","Asked","1. Which is a tree?","Mark 1","2. The primes?","Mark 2","3. Legs of a spider?","Mark 3","4. Which river ends at New Orleans?","Mark 4","5. How was it?"',
    `"'=1+1",0,0,4,"Fern",0,"4",0,-1,0,"'@SUM(A1)",0,"Bad"`,
    `"'007",0,0,0,,,,,,,,,`,
    '"Íñigo",2500,2,4,"Oak",1,"2",0.5,2.5,1,"say ""hi""; =A1",0,"Good"',
    "",
  ]);
  expect(String(spanish.reply).split("\r\n")[3]).toBe(
    '"Íñigo";2500;2;4;"Oak";1;"2";0,5;2,5;1;"say ""hi""; =A1";0;"Good"',
  );
});

test("a second Marta gets no apostrophe in the CSV, although a second Julio needs one", () => {
  const [, line] = csvLines([["Marta 2", "Julio 2", "Mar 2"]], "es");
  expect(line).toBe(`"Marta 2";"'Julio 2";"'Mar 2"\r\n`);
  expect(unguarded("'Marta 2")).toBe("Marta 2");
});

test("the workbook has numbers as numbers, texts as texts, and no formula", async () => {
  const { file } = await homework(new Site(storage()));
  const parts = unzipSync((await file("xlsx", "en")).reply);
  const textOf = (path) => strFromU8(parts[`xl/${path}.xml`]);
  const strings = [...textOf("sharedStrings").matchAll(/<t [^>]*>([^<]*)</g)].map(
    ([, text]) => text,
  );
  const rowsOf = (sheet) =>
    [...textOf(`worksheets/${sheet}`).matchAll(/<row.*?<\/row>/g)].map(([row]) =>
      [...row.matchAll(/<c [^>]*?( t="s")?><v>(.*?)</g)].map(([, isText, value]) =>
        isText ? strings[value] : Number(value),
      ),
    );
  expect(textOf("worksheets/sheet1")).not.toContain("<f");
  expect(rowsOf("sheet1").slice(1)).toEqual([
    ["=1+1", 0, 0, 4, "Fern", 0, "4", 0, -1, 0, "@SUM(A1)", 0, "Bad"],
    ["007", 0, 0, 0],
    ["Íñigo", 2500, 2, 4, "Oak", 1, "2", 0.5, 2.5, 1, "say &quot;hi&quot;; =A1", 0, "Good"],
  ]);
  expect(rowsOf("sheet2")[1]).toEqual([1, choice.text, "Oak", 2, 1, "Fern", 1]);
  expect(rowsOf("sheet2")[5]).toEqual([5, poll.text, 2]);
});

test("the hardest questions come first, and nobody needs help for work that they have not done", async () => {
  const { questions, players } = await (await homework(new Site(storage()))).report();
  const tallies = questions.map((question, place) => tallyOf(players, question, place));
  expect(missedIn(tallies).map(({ place }) => place)).toEqual([1, 3, 0, 2]);
  expect(needingHelp(players).map(({ name }) => name)).toEqual(["=1+1"]);
});

test("one mistake in several cases is counted together", () => {
  const players = ["Ebro", "Sena", "sena"].map((given) => ({
    answers: [{ given, correct: false }],
  }));
  expect(tallyOf(players, typed, 0).others[0]).toEqual({ given: "Sena", count: 2 });
});

test("the export that the app gathers has the same reports and answers as the whole one", async () => {
  const site = new Site(storage());
  const { teacher } = await homework(site);
  const other = await lessonOf(site, [teacher]);
  await answer(other.pupils[0], "Right");
  await other.host("end");
  const { reports, answers } = await teacher.call("account/export");
  expect([reports.length, answers.length]).toEqual([1, 1]);
  expect((await exportAccount(apiOf(teacher))).value).toMatchObject({ reports, answers });
});

test("a report that is too large for one reply comes in parts, and its CSV compressed", async () => {
  const site = new Site(storage());
  const teacher = await site.guest("Teacher");
  const { database } = storage();
  const [id, seats] = [randomUUID(), range(60)];
  const text = { en: "Why?", es: "Why?" };
  const question = { id: "q", keys: [], category: "", kind: "typed", text, accepted: [text] };
  const answers = [{ given: "x".repeat(80_000), correct: false, points: 0 }];
  const sheetOf = (seat) => ({ seat, name: `Pupil ${seat}`, score: 0, correct: 0, answers });
  const match = { id, game: party, rules: {}, presenter: teacher, startedAt: NOON };
  await database.query((db) => openReport(db, "ABCDE", match));
  await stageSheets(database, id, { of: sheetOf }, seats);
  const closing = { id, seats, endedAt: NOON, questions: JSON.stringify([question]) };
  await database.query((db) => closeReport(db, closing));

  const first = await teacher.call(`matches/${id}/report`);
  expect(JSON.stringify(first.reply).length).toBeLessThan(4_500_000);
  expect(first.next).toBe(first.players.length);
  expect((await fetchReport(apiOf(teacher), { matchId: id })).value.players).toEqual(
    seats.map(sheetOf),
  );

  const csvOn = (host) => teacher.on(host).call(`matches/${id}/report?format=csv`);
  const packed = await csvOn(new Site(storage(), { env: { VERCEL: "1" } }));
  expect(packed.headers.get("content-encoding")).toBe("gzip");
  expect(gunzipSync(packed.reply).equals((await csvOn(site)).reply)).toBe(true);
});
