import { randomUUID } from "node:crypto";
import { cellsOf, randomFleet, sameCell, type Cell } from "@/lib/games/fleet/placement";
import { fleetView } from "@/lib/games/fleet/schemas";
import { unshotCells } from "@/lib/games/fleet/shots";
import { below, numberedSeed, pick, seededRandom, type Random } from "@/lib/games/random";
import { Client, Follower } from "./client";
import { everySecond } from "./load";

/** About as often as the best computer hits, so that matches last as long as real ones. */
const HIT_RATE = 0.35;

type Addresses = readonly [string, string?];

/** Two players who play Fleet, match after match, and poll as the app does. */
export class Pair {
  matchesFinished = 0;
  private readonly ships = new Map<Follower, Cell[]>();

  private constructor(
    private readonly seats: [Follower, Follower],
    private readonly random: Random,
  ) {}

  /** With two addresses, each player talks to an instance of their own. */
  static async open([url, other = url]: Addresses, random: Random): Promise<Pair> {
    const [host, guest] = [new Client(url), new Client(other)];
    const { code } = await host.view("create", {});
    const joined = await guest.view("join", { code });
    const view = await host.view(`state?code=${code}`);
    return new Pair([new Follower(host, view), new Follower(guest, joined)], random);
  }

  /** How many events its room has. */
  get version(): number {
    return this.seats[0].view.version;
  }

  get clients(): Client[] {
    return this.seats.map(({ client }) => client);
  }

  /** Keeps a held request open for each player, until `stop`. */
  async poll(): Promise<void> {
    await Promise.all(this.seats.map((seat) => seat.follow()));
  }

  stop(): void {
    for (const seat of this.seats) seat.stop();
  }

  /** Makes the next move, and gives the milliseconds until the rival's view had it. */
  async move(): Promise<number> {
    const [host, guest] = this.seats;
    const { toAct, players, version, code } = host.view;
    const hostMoves = toAct.length > 0 ? toAct.includes(0) : !players[0]?.wantsRematch;
    const [mover, rival] = hostMoves ? [host, guest] : [guest, host];
    const action = toAct.length > 0 ? this.action(mover, rival) : null;

    const began = performance.now();
    const delivered = rival.sees(version + 1);
    const body = { code, action, step: mover.view.step, id: randomUUID() };
    const view = await mover.client.view(action ? "act" : "rematch", body);
    mover.take(view);
    if (action && view.outcome) this.matchesFinished++;
    return (await delivered) - began;
  }

  private action(mover: Follower, rival: Follower): object {
    if (mover.view.phase === "placing") {
      const placements = randomFleet({ allowAdjacent: false }, this.random);
      this.ships.set(mover, placements.flatMap(cellsOf));
      return { type: "place", placements };
    }
    const hit = this.random() < HIT_RATE;
    const cells = unshotCells(fleetView.parse(mover.view.state).shotsFired);
    const ships = this.ships.get(rival) ?? [];
    const aimed = cells.filter((cell) => ships.some((ship) => sameCell(ship, cell)) === hit);
    return { type: "shoot", cell: pick(aimed.length > 0 ? aimed : cells, this.random) };
  }
}

/** Each match is first played up to this far, so that some end and start again while measured. */
const HEAD_START_MOVES = 60;

export const random = seededRandom(numberedSeed(1));

/** Runs a measurement while that many pairs hold their polls. */
export async function withPairs<Value>(
  addresses: Addresses,
  count: number,
  measure: (pairs: Pair[]) => Promise<Value>,
): Promise<Value> {
  const pairs: Pair[] = [];
  try {
    while (pairs.length < count) pairs.push(await Pair.open(addresses, random));
    const measured = measure(pairs);
    // A failed poll ends the run, which would otherwise wait for its view for ever.
    await Promise.race([measured, ...pairs.map((pair) => pair.poll())]);
    return await measured;
  } finally {
    for (const pair of pairs) pair.stop();
  }
}

export async function headStart(pairs: readonly Pair[]): Promise<void> {
  await Promise.all(
    pairs.map(async (pair) => {
      for (let left = below(HEAD_START_MOVES, random); left > 0; left--) await pair.move();
    }),
  );
}

/** Each pair moves once in `every` seconds. Gives the time that each move took to reach the rival. */
export async function playSteadily(
  pairs: readonly Pair[],
  seconds: number,
  every = 1,
): Promise<number[]> {
  const began = performance.now();
  const delays = pairs.map((pair) =>
    everySecond(began + random() * every * 1000, seconds, () => pair.move(), every),
  );
  return (await Promise.all(delays)).flat();
}

/** Repeats each task as fast as it can go, and returns the total number of runs. */
export async function flatOut(
  tasks: readonly (() => Promise<unknown>)[],
  seconds: number,
): Promise<number> {
  const until = performance.now() + seconds * 1000;
  let done = 0;
  await Promise.all(
    tasks.map(async (task) => {
      for (; performance.now() < until; done++) await task();
    }),
  );
  return done;
}
