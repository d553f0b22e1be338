import { expect, test, vi } from "vitest";
import { FAST_RECHECK_MS, SLOW_RECHECK_MS } from "@/lib/server/rooms/watchers";
import { storageFailure } from "@/lib/server/storage/failure";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { lessonOf, pupils as names } from "./classroom";

const storage = embeddedStorage();

/** Thirteen pupils at an open question that has no timer. `hold` polls from that version. */
async function crowdOn(site) {
  const lesson = await lessonOf(site, names(13), { secondsPerQuestion: null });
  await lesson.teacher.post("start");
  const { version: since } = (await lesson.teacher.post("next")).view;
  const [action] = (await lesson.pupils[0].view()).legal;
  const hold = (client, signal) => client.state({ since, wait: 25 }, signal);
  return { ...lesson, since, action, hold };
}

/** Another instance, which hears only what the test announces, and whose reads the test can change. */
function otherInstance() {
  const { live } = storage();
  const [read, unsubscribe] = [vi.fn(live.rooms.read), vi.fn()];
  const subscribe = vi.fn(async () => unsubscribe);
  const rooms = { ...live.rooms, read };
  const there = new Site({ ...storage(), live: { ...live, rooms, subscribe } });
  const announce = (version) => subscribe.mock.lastCall[1].heard(version);
  return { there, read, unsubscribe, announce };
}

test("an answer wakes only its own player's poll and the presenter's, and the reveal wakes all", async () => {
  const site = new Site(storage());
  const { teacher, pupils, action, hold } = await crowdOn(site);
  const told = [];
  const polls = Object.entries({ own: pupils[0], other: pupils[1], presenter: teacher }).map(
    ([name, client]) => hold(client).then(({ view }) => told.push([name, view.phase])),
  );

  await pupils[2].act(action);
  await pupils[0].act(action);
  await polls[0];
  expect(told).toEqual([["own", "question"]]);
  await vi.waitFor(() => {
    site.time.pass(300);
    expect(told.slice(1)).toEqual([["presenter", "question"]]);
  });
  await teacher.post("next");
  await polls[1];
  expect(told.at(-1)).toEqual(["other", "reveal"]);
});

test("someone who is watching hears that they have joined from another tab", async () => {
  const site = new Site(storage());
  const { code, hold } = await crowdOn(site);
  const late = (await site.guest("Late")).in(code);
  const poll = hold(late);
  await site.holding(1, SLOW_RECHECK_MS);
  await late.post("join");
  expect((await poll).view.seat).toBe(13);
});

test("a pupil who follows from another page is not woken by the others' answers", async () => {
  const site = new Site(storage());
  const { teacher, pupils, code, action } = await crowdOn(site);
  const follow = (query = "") => pupils[0].call(`me/rooms/follow?codes=${code}${query}`);
  const news = follow(`&wait=25&since=${(await follow()).cursor}`);
  await site.holding(1, SLOW_RECHECK_MS);
  const read = vi.spyOn(site.app.services.rooms, "readCached");
  for (const pupil of pupils.slice(1, 4)) await pupil.act(action);
  expect(read).not.toHaveBeenCalled();
  await teacher.post("next");
  expect((await news).rooms[0].phase).toBe("reveal");
});

test("homework that has closed is no longer followed", async () => {
  const lesson = await lessonOf(new Site(storage()), names(2), { pace: "own" });
  const follow = () => lesson.pupils[0].call(`me/rooms/follow?codes=${lesson.code}`);
  expect((await follow()).rooms).toHaveLength(1);
  await lesson.teacher.post("host", { action: { type: "end" } });
  expect((await follow()).rooms).toEqual([]);
});

test("a read that overtakes the next announcement keeps the subscription", async () => {
  const { pupils, since, action, hold } = await crowdOn(new Site(storage()));
  const { there, unsubscribe, announce } = otherInstance();
  const poll = hold(pupils[1].on(there));
  await there.holding(1, SLOW_RECHECK_MS);
  for (const pupil of pupils.slice(0, 2)) await pupil.act(action);
  announce(since + 1);
  expect((await poll).view.version).toBe(since + 2);
  expect(unsubscribe).not.toHaveBeenCalled();
});

test("when the read for a crowd fails, another of its polls makes it", async () => {
  const { teacher, pupils, since, hold } = await crowdOn(new Site(storage()));
  const { there, read, announce } = otherInstance();
  const polls = pupils.slice(0, 3).map((pupil) => hold(pupil.on(there)));
  await there.holding(3, SLOW_RECHECK_MS);
  await teacher.post("next");
  read.mockRejectedValueOnce(storageFailure("The room store", "timeout"));
  announce(since + 1);
  const statuses = (await Promise.all(polls)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([200, 200, 503]);
});

test("when a replica lags and the poll that read it hangs up, another reads again", async () => {
  const { teacher, pupils, since, hold } = await crowdOn(new Site(storage()));
  const { there, read, announce } = otherInstance();
  const reader = new AbortController();
  const gone = hold(pupils[0].on(there), reader.signal);
  await there.holding(1, SLOW_RECHECK_MS);
  const poll = hold(pupils[1].on(there));
  await there.holding(2, SLOW_RECHECK_MS);
  await teacher.post("next");
  read.mockImplementationOnce(async (...args) =>
    (await storage().live.rooms.read(...args)).slice(0, 1),
  );
  announce(since + 1);
  await there.holding(1, FAST_RECHECK_MS);
  reader.abort();
  await gone;
  await there.holding(1, FAST_RECHECK_MS);
  there.time.pass(FAST_RECHECK_MS);
  expect((await poll).view.phase).toBe("reveal");
});
