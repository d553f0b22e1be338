import { setTimeout as pause } from "node:timers/promises";
import { MAX_WAIT_SECONDS } from "@/lib/api/common";
import { randomFleet } from "@/lib/games/fleet/placement";
import { fleetView } from "@/lib/games/fleet/schemas";
import { below, type Random } from "@/lib/games/random";
import { Client } from "./client";
import { gaugesOf, quantile, withServer, type Gauges, type Size } from "./load";
import { flatOut, headStart, Pair, random, withPairs } from "./pair";
import { NEXT_ALONE, type Server } from "./server";

const SALVOS = 100;

export function checkSalvos(): Promise<void> {
  return withServer(async ({ url }) => {
    let [answered, wrong] = [0, 0];
    for (let count = 0; count < SALVOS; count++) {
      const salvo = await fireSalvo(url, random);
      answered += salvo.answered;
      if (salvo.answered !== salvo.stored) wrong++;
    }
    console.log(
      `Ten shots at once, ${SALVOS} times: ${answered} answered; ${wrong} salvos differ from the log`,
    );
    if (wrong > 0) process.exitCode = 1;
  });
}

/** One player fires at a whole row at once. Gives the shots answered, and the shots stored. */
async function fireSalvo(
  url: string,
  random: Random,
): Promise<{ answered: number; stored: number }> {
  const [host, guest] = [new Client(url), new Client(url)];
  const { code } = await host.view("create", {});
  await guest.view("join", { code });
  for (const player of [host, guest]) {
    await player.view("place", { code, placements: randomFleet({ allowAdjacent: false }, random) });
  }

  const row = below(10, random);
  const replies = await Promise.all(
    Array.from({ length: 10 }, (_, col) => host.call("shoot", { code, cell: { row, col } })),
  );
  const { state } = await host.view(`state?code=${code}`);
  return {
    answered: replies.filter(({ status }) => status === 200).length,
    stored: fleetView.parse(state).shotsFired.length,
  };
}

const ROUNDS = 3;

/** Compares a move through Next's route handlers with the least that its two requests could cost there. */
export function measureCost({ matches, seconds }: Size): Promise<void> {
  console.log(`Embedded, through Next's route handlers: ${matches} matches as fast as they go.
Moves take turns with requests to an empty handler, the one for OPTIONS, for ${ROUNDS} rounds after a warm-up.`);
  const measure = (server: Server): Promise<void> =>
    withPairs([server.url], matches, async (pairs) => {
      const clients = pairs.map(() => new Client(server.url, "/api/"));
      const loads = [
        pairs.map((pair) => () => pair.move()),
        clients.map((client) => () => client.call("health", undefined, "OPTIONS")),
      ].map((tasks: (() => Promise<unknown>)[]) => ({ tasks, runs: 0, cpuSeconds: 0 }));
      await headStart(pairs);
      for (const { tasks } of loads) await flatOut(tasks, seconds / 12);
      for (let round = 0; round < ROUNDS; round++) {
        for (const load of loads) {
          const before = await gaugesOf(server);
          load.runs += (await flatOut(load.tasks, seconds / 12)).length;
          load.cpuSeconds += (await gaugesOf(server)).cpuSeconds - before.cpuSeconds;
        }
      }
      const [moves = NaN, requests = NaN] = loads.map(({ runs, cpuSeconds }) => runs / cpuSeconds);
      console.log(
        `  For each second of CPU, ${moves.toFixed(0)} moves or ${(requests / 2).toFixed(0)} pairs of empty requests: ${(moves / (requests / 2)).toFixed(2)}× (target: 0.45× or more)`,
      );
    });
  return withServer(measure, undefined, { command: NEXT_ALONE });
}

const WAIT_MS = MAX_WAIT_SECONDS * 1000;

export function measureIdle({ matches, seconds }: Size): Promise<void> {
  return withServer(async (server) => {
    await withPairs([server.url], 10, headStart);
    const alone = await gaugesOf(server);
    const rooms = 10 * matches;
    console.log(`Embedded: ${2 * rooms} players hold polls in ${rooms} matches, and do nothing.`);

    // They arrive over one whole wait, so that their polls do not all end together.
    const pairs: Pair[] = [];
    const polls: Promise<void>[] = [];
    const began = performance.now();
    while (pairs.length < rooms) {
      await pause(Math.max(0, began + (pairs.length / rooms) * WAIT_MS - performance.now()));
      const pair = await Pair.open([server.url], random);
      pairs.push(pair);
      polls.push(pair.poll());
    }
    const [before, from] = [await gaugesOf(server), performance.now()];
    await Promise.race([pause(seconds * 1000), ...polls]);
    const after = await gaugesOf(server);
    const share = (after.cpuSeconds - before.cpuSeconds) / ((performance.now() - from) / 1000);
    for (const pair of pairs) pair.stop();

    const more = Math.max(before.residentMb, after.residentMb) - alone.residentMb;
    console.log(`  ${more.toFixed(0)} MB more than the ${alone.residentMb.toFixed(0)} before (target: at most 60)
  ${(100 * share).toFixed(1)}% of a core, over ${seconds} s (target: at most 5)`);
  });
}

const SPANS = 10;

export function measureSoak({ matches, seconds }: Size): Promise<void> {
  return withServer(async (server) => {
    console.log(`Embedded: ${matches} matches at a move a second each, for ${SPANS * seconds} s.
After each match its players go, and new ones open a new room.
  seconds   moves   resident MB   least heap MB`);
    const until = performance.now() + SPANS * seconds * 1000;
    const players = Array.from({ length: matches }, () => keepPlaying(server, until));
    await Promise.all([watch(server, seconds), ...players]);
    console.log(`Peak memory: ${server.megabytes().toFixed(0)} MB (target: under 450)`);
  });
}

async function keepPlaying({ url }: Server, until: number): Promise<void> {
  let next = performance.now() + random() * 1000;
  while (next < until) {
    await withPairs([url], 1, async ([pair]) => {
      for (; pair?.matchesFinished === 0 && next < until; next += 1000) {
        await pause(Math.max(0, next - performance.now()));
        await pair.move();
      }
    });
  }
}

/** The heap's low point in a span is just after a collection, and so is near what is really kept. */
async function watch(server: Server, seconds: number): Promise<void> {
  for (let span = 1; span <= SPANS; span++) {
    const samples: Gauges[] = [];
    for (
      const end = performance.now() + seconds * 1000;
      performance.now() < end;
      await pause(1000)
    ) {
      samples.push(await gaugesOf(server));
    }
    const columns = [
      span * seconds,
      Math.max(...samples.map(({ moves }) => moves)),
      Math.max(...samples.map(({ residentMb }) => residentMb)),
      Math.min(...samples.map(({ heapMb }) => heapMb)),
    ];
    console.log(
      columns.map((value, index) => value.toFixed(0).padStart([9, 8, 14, 16][index] ?? 0)).join(""),
    );
  }
}

const MOVES = 2000;
const SHORT_LOG = 150;
const LOGS = 10;

export async function measureScale({ matches }: Size): Promise<void> {
  console.log(
    `Embedded: ${MOVES} moves on each side, taken in turn. The median from a move to the rival's view:`,
  );
  await withServer(({ url: small }) =>
    withServer(({ url: large }) =>
      withPairs([small], matches, (few) =>
        withPairs([large], 10 * matches, async (many) => {
          await inTurn(few, many);
          report(`${matches} rooms`, `${10 * matches}`, await inTurn(few, many));
        }),
      ),
    ),
  );
  await withServer(({ url }) =>
    withPairs([url], 2 * LOGS, async (pairs) => {
      const [short, long] = [pairs.slice(0, LOGS), pairs.slice(LOGS)];
      // Each log grows while it is measured, so the long ones start at ten times the short ones' middle.
      await Promise.all(short.map((pair) => playUntil(pair, SHORT_LOG - MOVES / LOGS / 2)));
      await Promise.all(long.map((pair) => playUntil(pair, 10 * SHORT_LOG)));
      report(
        `a log of about ${SHORT_LOG} events`,
        `over ${10 * SHORT_LOG}`,
        await inTurn(short, long),
      );
    }),
  );
}

async function playUntil(pair: Pair, version: number): Promise<void> {
  while (pair.version < version) await pair.move();
}

async function inTurn(...sides: Pair[][]): Promise<number[]> {
  const delays = sides.map((): number[] => []);
  for (let move = 0; move < MOVES; move++) {
    // The side that goes first is slowed by the other's unfinished work, so they take turns at it.
    const order = [...sides.entries()];
    for (const [side, pairs] of Math.floor(move / LOGS) % 2 === 0 ? order : order.reverse()) {
      delays[side]?.push((await pairs[move % pairs.length]?.move()) ?? NaN);
    }
  }
  return delays.map((each) => quantile(each, 0.5));
}

function report(small: string, large: string, [less = NaN, more = NaN]: number[]): void {
  const ratio = (more / less).toFixed(2);
  console.log(
    `  ${less.toFixed(2)} ms with ${small}, ${more.toFixed(2)} ms with ${large}: ${ratio}× (target: within 1.5×)`,
  );
}
