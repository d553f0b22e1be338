import { numberedSeed, pick, seededRandom } from "@/lib/games/random";
import { startedReply, survivalReply } from "@/lib/games/versus/wire";
import { describeMachine } from "../machine";
import { allSee, Client, openRoom, type Follower } from "./client";
import { everySecond, percentile, sizeOfLoad, timed, withServer } from "./load";

/** Gives one answer, and the milliseconds until it was acknowledged. */
type Answerer = () => Promise<number>;

const WARM_UP_ANSWERS = 6;

const { matches, seconds } = sizeOfLoad();
const random = seededRandom(numberedSeed(1));
const followers: Follower[] = [];

/** Two players who hold polls, answer in turn, and ask for a rematch at the end. */
async function duel(url: string): Promise<Answerer> {
  const rules = { revealSeconds: 0, secondsPerQuestion: 60 };
  const players = await openRoom(url, { game: "binary-duel", rules });
  followers.push(...players);
  return async () => {
    if (players.some(({ view }) => view.outcome)) {
      for (const player of players) await allSee(players, (await player.send("rematch")).version);
    }
    const ready = players.filter(({ view }, seat) => view.toAct.includes(seat));
    const player = pick(ready, random);
    const { options = [] } = startedReply.shape.question.parse(player.view.state?.question);
    const action = { type: "answer", optionId: pick(options, random).id };
    const [{ version }, ms] = await timed(player.send("act", { action }));
    await allSee(players, version);
    return ms;
  };
}

async function survivor(url: string): Promise<Answerer> {
  const client = new Client(url, "/api/");
  await client.call("guest", {});
  const start = async (): Promise<ReturnType<typeof startedReply.parse>> =>
    startedReply.parse(await client.call("game/survival/start", {}));
  let game = await start();
  return async () => {
    const { matchId, question } = game;
    const selectedOptionId = pick(question.options ?? [], random).id;
    const body = { matchId, questionId: question.id, selectedOptionId };
    const [reply, ms] = await timed(client.call("game/survival/answer", body));
    const { nextQuestion } = survivalReply.parse(reply);
    game = nextQuestion ? { ...game, question: nextQuestion } : await start();
    return ms;
  };
}

console.log(`${describeMachine()}, embedded storage`);
await withServer(async ({ url }) => {
  const players: Answerer[] = [];
  while (players.length < matches) {
    const answer = await (players.length % 2 === 0 ? duel : survivor)(url);
    for (let count = 0; count < WARM_UP_ANSWERS; count++) await answer();
    players.push(answer);
  }
  console.log(`Playing ${matches} games at an answer a second each, for ${seconds} s.`);
  const began = performance.now();
  const delays = await Promise.all(
    players.map((answer) => everySecond(began + random() * 1000, seconds, answer)),
  );
  for (const follower of followers) follower.stop();
  for (const [kind, name] of ["Binary Duel", "Survival"].entries()) {
    const own = delays.filter((_, index) => index % 2 === kind).flat();
    const figures = `median ${percentile(own, 0.5)} (target: at most 15), p99 ${percentile(own, 0.99)}`;
    console.log(`${name}, ${own.length} answers acknowledged: ${figures}`);
  }
});
