import { below, numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { describeMachine } from "../machine";
import { allSee, openRoom, type Follower } from "./client";
import { everySecond, percentile, sizeOfLoad, withServer } from "./load";

const RULES = { revealSeconds: 0, secondsPerQuestion: 60, pickSeconds: 120 };
/** Each match is first played up to this far, so that some end and start again while measured. */
const HEAD_START_ACTIONS = 90;
/** In the second part, everyone who can answer does so at once, this often. */
const VOLLEY_SECONDS = 5;

const { matches, seconds } = sizeOfLoad(20);
const random = seededRandom(numberedSeed(1));
let finished = 0;

/** The milliseconds from sending a random action until all six hold a view that has it. */
async function act(players: Follower[], mover: Follower): Promise<number[]> {
  const action = pick(mover.view.legal ?? [], random);
  const began = performance.now();
  const reply = await mover.attempt("act", { action });
  // In a volley, the answer that wins the match overtakes those of the third lane.
  if (reply.error === "too-late" || reply.error === "game-finished") return [];
  if (!reply.view) throw new Error(`An action answered ${reply.status} ${reply.error}`);
  return [(await allSee(players, reply.view.version)) - began];
}

async function play(players: Follower[], isVolley = false): Promise<number[]> {
  if (players.every(({ view }) => view.outcome)) {
    finished++;
    for (const player of players) await allSee(players, (await player.send("rematch")).version);
  }
  const ready = players.filter(({ view }) => view.legal?.length);
  const areDuelling = ready.every(({ view }) => view.phase === "duels");
  const movers = isVolley && areDuelling ? ready : [pick(ready, random)];
  return (await Promise.all(movers.map((mover) => act(players, mover)))).flat();
}

async function measure(name: string, rooms: Follower[][], period: number): Promise<void> {
  finished = 0;
  const began = performance.now();
  const delays = await Promise.all(
    rooms.map((players) => {
      let tick = below(period, random);
      return everySecond(began + random() * 1000, seconds, async () =>
        tick++ % period === 0 ? play(players, period > 1) : [],
      );
    }),
  );
  const all = delays.flat(2);
  console.log(`${name}: ${all.length} actions, ${finished} matches ended
  median ${percentile(all, 0.5)}, p99 ${percentile(all, 0.99)} (target: under 150), worst ${percentile(all, 1)}`);
}

console.log(`${describeMachine()}, embedded storage`);
await withServer(async ({ url }) => {
  const rooms: Follower[][] = [];
  while (rooms.length < matches) {
    const players = await openRoom(url, { game: "arena", rules: RULES }, { legal: true });
    for (let left = below(HEAD_START_ACTIONS, random); left > 0; left--) await play(players);
    rooms.push(players);
  }
  console.log(`${matches} matches, twice for ${seconds} s. From an action to all six views:`);
  await measure("One action a second in each match", rooms, 1);
  await measure(`Every answer at once, each ${VOLLEY_SECONDS} s`, rooms, VOLLEY_SECONDS);
  for (const player of rooms.flat()) player.stop();
});
