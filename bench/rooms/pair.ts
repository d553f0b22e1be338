import { below, numberedSeed, seededRandom, type Random } from "@/lib/games/random";
import { Captain } from "./captain";
import { allSee, Client, Follower } from "./client";
import { everySecond } from "./load";

type Addresses = readonly [string, string?];

/** Two players who play Fleet on some server, match after match. */
export type Rivals = {
  /**
   * Places a fleet or fires a shot, and gives the milliseconds until the rival's view had it. If the
   * match has ended, it first starts another.
   */
  move(): Promise<number>;
};

/** Two players of Sobremesa, who poll as the app does. */
export class Pair implements Rivals {
  matchesFinished = 0;
  private captains: [Captain, Captain];

  private constructor(
    private readonly seats: [Follower, Follower],
    private readonly random: Random,
  ) {
    this.captains = [new Captain(random), new Captain(random)];
  }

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

  async move(): Promise<number> {
    const { seats } = this;
    if (seats[0].view.outcome) await this.rematch();
    const { captains } = this;
    const { toAct, phase, version } = seats[0].view;
    const [mover, rival] = toAct.includes(0) ? ([0, 1] as const) : ([1, 0] as const);
    const action =
      phase === "placing"
        ? { type: "place", placements: captains[mover].fleet }
        : { type: "shoot", cell: captains[rival].nextTarget() };

    const began = performance.now();
    const delivered = seats[rival].sees(version + 1);
    const { outcome } = await seats[mover].send("act", { action });
    const delay = (await delivered) - began;

    if (outcome) this.matchesFinished++;
    else for (const seat of [mover, rival]) captains[seat].checkSecrecy(seats[seat].view.state);
    return delay;
  }

  private async rematch(): Promise<void> {
    for (const seat of this.seats) await allSee(this.seats, (await seat.send("rematch")).version);
    this.captains = [new Captain(this.random), new Captain(this.random)];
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

export async function headStart(pairs: readonly Rivals[]): Promise<void> {
  await Promise.all(
    pairs.map(async (pair) => {
      for (let left = below(HEAD_START_MOVES, random); left > 0; left--) await pair.move();
    }),
  );
}

/** Each pair moves once in `every` seconds. Gives the time that each move took to reach the rival. */
export async function playSteadily(
  pairs: readonly Rivals[],
  seconds: number,
  every = 1,
): Promise<number[]> {
  const began = performance.now();
  const delays = pairs.map((pair) =>
    everySecond(began + random() * every * 1000, seconds, () => pair.move(), every),
  );
  return (await Promise.all(delays)).flat();
}

/** Repeats each task as fast as it can go, and returns the result of every run. */
export async function flatOut<Result>(
  tasks: readonly (() => Promise<Result>)[],
  seconds: number,
): Promise<Result[]> {
  const until = performance.now() + seconds * 1000;
  const results: Result[] = [];
  await Promise.all(
    tasks.map(async (task) => {
      while (performance.now() < until) results.push(await task());
    }),
  );
  return results;
}
