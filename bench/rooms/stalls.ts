// How long other players' moves wait while the server does its longest pieces of work.
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { savedPackReply, type OwnPack, type PackContent } from "@/lib/api/packs";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { askedQuestion } from "@/lib/games/questions/kinds";
import { playMatch, REGULAR, REGULAR_EVERY, seedRecords, TOKEN } from "../records/seed";
import { Client } from "./client";
import { percentile, timed, withServer } from "./load";
import { flatOut, withPairs, type Pair } from "./pair";

const PAIRS = 4;
/** Each pair pauses this long between moves, so no longer stall can go unseen. */
const PAUSE_MS = 5;
const TRIES = 5;
const RECORDED_MATCHES = 30_000;
const PARTY = { players: 12, rounds: 30 };

/** Each call gives other questions, of about 200 bytes each. */
function largestPack(): PackContent {
  const questions = Array.from({ length: PACK_LIMITS.questions }, (_, number) => ({
    text: `¿Cuál es el río número ${number}? Su señal es ${randomUUID()}.`,
    options: ["el primero", "el segundo", "el tercero", "el último"].map(
      (each) => `Es ${each}, ${number}`,
    ),
    correct: [number % 4],
  }));
  return { name: "Ríos", questions };
}

/** Leaves the reply unparsed, or this process would itself hold up the moves that it times. */
async function ask(client: Client, path: string, body?: object): Promise<void> {
  const { status } = await client.raw(path, body);
  if (status >= 300) throw new Error(`${path} answered ${status}`);
}

async function newGuest(url: string): Promise<Client> {
  const client = new Client(url, "/api/");
  await client.call("guest", {});
  return client;
}

/** Plays a whole Party, and returns the path of its replay. */
async function playParty(host: Client, guests: Client[]): Promise<string> {
  const rules = { rounds: PARTY.rounds, revealSeconds: 0 };
  let view = await host.view("room/create", { game: "party", rules });
  const { code } = view;
  for (const guest of guests) view = await guest.view("room/join", { code });
  while (!view.outcome) {
    const [option] = askedQuestion.parse(view.state?.question).options ?? [];
    const action = { type: "answer", ...(option ? { optionId: option.id } : { value: 1 }) };
    for (const player of [host, ...guests]) view = await player.view("room/act", { code, action });
  }
  return `matches/${view.matchId}/replay`;
}

async function savedPack(maker: Client): Promise<OwnPack> {
  return savedPackReply.parse(await maker.call("packs", largestPack())).pack;
}

/** Each prepares a piece of work, which is not timed, and returns it. */
const WORK: Record<string, (url: string) => Promise<() => Promise<unknown>>> = {
  "Nothing else, for a second": async () => () => pause(1000),

  async "Twelve people open the replay of their Party"(url) {
    const host = await newGuest(url);
    const guests = await Promise.all(
      Array.from({ length: PARTY.players - 1 }, () => newGuest(url)),
    );
    const path = await playParty(host, guests);
    // Half of them ask for all of it, as a program may, and half for a part, as the app does.
    return () =>
      Promise.all(
        [host, ...guests].map((each, seat) => ask(each, path + ["", "?from=0"][seat % 2])),
      );
  },

  async "A file of 5,000 questions is previewed"(url) {
    const [maker, pack] = [await newGuest(url), largestPack()];
    return () => ask(maker, "packs/preview", pack);
  },

  async "A pack of 5,000 is saved"(url) {
    const [maker, pack] = [await newGuest(url), largestPack()];
    return () => ask(maker, "packs", pack);
  },

  async "It is opened, edited, and its results are read"(url) {
    const [maker, edited] = [await newGuest(url), largestPack()];
    const { id } = await savedPack(maker);
    return async () => {
      await ask(maker, `packs/${id}`);
      await ask(maker, `packs/${id}/edit`, edited);
      await ask(maker, `packs/${id}/results`);
    };
  },

  async "Its first question is dealt"(url) {
    const maker = await newGuest(url);
    const rules = { pack: (await savedPack(maker)).link };
    return () => ask(maker, "room/create", { game: "binary-duel", rules, computers: ["easy"] });
  },

  async "A game from a device is uploaded"(url) {
    const [player, log] = [await newGuest(url), playMatch().roomLog];
    return () => ask(player, "me/upload", { log });
  },

  async [`A profile of ${RECORDED_MATCHES / REGULAR_EVERY} matches is read, and first added up`](
    url,
  ) {
    const visitor = await newGuest(url);
    return () => ask(visitor, `players/${REGULAR}`);
  },

  async "That account is exported, with up to five such packs"(url) {
    const owner = new Client(url, "/api/", TOKEN);
    await savedPack(owner);
    return () => ask(owner, "account/export");
  },
};

/** The longest time from a move to the rival's view while the work runs, and the work's own time. */
async function longestWait(pairs: Pair[], work: () => Promise<unknown>): Promise<[number, number]> {
  let [longest, isDone] = [0, false];
  const playing = pairs.map(async (pair) => {
    for (; !isDone; await pause(PAUSE_MS)) longest = Math.max(longest, await pair.move());
  });
  const [[, ms]] = await Promise.all([timed(work()).finally(() => (isDone = true)), ...playing]);
  return [longest, ms];
}

export async function measureStalls(): Promise<void> {
  console.log(
    `The longest wait of ${PAIRS} matches of Fleet, in ${TRIES} tries (target: at most 50 ms).`,
  );
  await withServer(
    ({ url }) =>
      withPairs([url], PAIRS, async (pairs) => {
        await flatOut(
          pairs.map((pair) => () => pair.move()),
          5,
        );
        for (const [name, prepare] of Object.entries(WORK)) {
          const tries: [number, number][] = [];
          while (tries.length < TRIES) tries.push(await longestWait(pairs, await prepare(url)));
          const [waits, times] = [tries.map(([wait]) => wait), tries.map(([, ms]) => ms)];
          const waited = `worst ${percentile(waits, 1)}, median ${percentile(waits, 0.5)}`;
          console.log(`${name}: ${waited}. The work took up to ${percentile(times, 1)}.`);
        }
      }),
    (dataDir) => seedRecords(dataDir, RECORDED_MATCHES),
  );
}
