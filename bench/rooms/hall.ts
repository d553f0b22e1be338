// A lesson for 500 beside one for 50, with the limits on and everyone at one address.
import { setTimeout as pause } from "node:timers/promises";
import { ANSWERING_MS, Lesson, type Timings } from "./lesson";
import { gaugesOf, METRICS_TOKEN, percentile, type Size } from "./load";
import { freePort, startPostgres, startRedis } from "./programs";
import { scratchFolder } from "./scratch";
import { startServer, type Server } from "./server";

const [HALL, CLASS] = [500, 50];
/** The two lessons take turns at this many questions, so that CPU time is seldom read. */
const QUESTIONS_A_TURN = 3;
const SECONDS_A_TURN = 30;

export async function measureHall(size: Size): Promise<void> {
  const folder = scratchFolder();
  console.log("One server on the embedded database.");
  await measure(size, 1, { DATA_DIR: folder.path }).finally(folder.remove);
}

export async function measureHallOnRedis(size: Size): Promise<void> {
  const [redis, postgres] = [await startRedis(), await startPostgres()];
  console.log("Two instances on Redis and PostgreSQL. Each request goes to either.");
  await measure(size, 2, { REDIS_URL: redis.url, POSTGRES_URL: postgres.url }).finally(() =>
    Promise.all([redis.remove(), postgres.remove()]),
  );
}

async function measure(
  { seconds }: Size,
  instances: number,
  storage: Record<string, string>,
): Promise<void> {
  const start = (port: string): Promise<Server> =>
    startServer({ ...storage, METRICS_TOKEN, RATE_LIMITS: "on", PORT: port });
  const turns = Math.ceil(seconds / SECONDS_A_TURN);
  // One question warms the server up, and one is for the crash.
  const questions = turns * QUESTIONS_A_TURN + 2;
  const servers: Server[] = [];
  const lessons: Lesson[] = [];
  try {
    while (servers.length < instances) servers.push(await start(String(await freePort())));
    const urls = servers.map(({ url }) => url);
    const small = await Lesson.open(urls, CLASS, questions);
    const hall = await Lesson.open(urls, HALL, questions);
    lessons.push(small, hall);
    for (const lesson of lessons) await lesson.ask();

    const timings: Timings[] = [];
    const cpu = { hall: 0, small: 0 };
    for (let turn = 0; turn < turns; turn++) {
      cpu.small += await takeTurn(small, servers, []);
      cpu.hall += await takeTurn(hall, servers, timings);
    }
    const megabytes = servers.map((server) => server.megabytes());
    const acknowledged = timings.flatMap((each) => each.acknowledged);
    const worst = (until: "ready" | "question" | "reveal"): string =>
      percentile(
        timings.map((each) => each[until]),
        1,
      );
    const perQuestion = (total: number): string =>
      `${((1000 * total) / timings.length).toFixed(0)} ms`;
    console.log(`${HALL} pupils answer ${timings.length} questions, each within ${ANSWERING_MS / 1000} s:
  an answer acknowledged: median ${percentile(acknowledged, 0.5)}, p99 ${percentile(acknowledged, 0.99)} (target: at most 150)
  on the last phone, at worst: the get-ready ${worst("ready")}, the question ${worst("question")} (target: at most 500), the reveal ${worst("reveal")}
  CPU for a question: ${perQuestion(cpu.hall)}, against ${perQuestion(cpu.small)} for ${CLASS} pupils, ${(cpu.hall / cpu.small).toFixed(1)}× (target: at most 12×)`);

    await hall.ask(async () => {
      await pause(ANSWERING_MS / 2);
      const [killed] = servers.splice(0, 1);
      await killed?.stop("SIGKILL");
      if (killed) servers.push(await start(new URL(killed.url).port));
    });
    const { answers, lost, miscounted } = await hall.audit();
    megabytes.push(...servers.map((server) => server.megabytes()));
    console.log(`  a phone's largest view: ${hall.largestView} bytes, against ${small.largestView} among ${CLASS} (target: under 4,000)
  an instance's peak memory: ${Math.max(...megabytes).toFixed(0)} MB (target: under 500)
  after kill -9 in mid-question, and ${hall.repeatedAnswers} answers sent again: ${lost} of ${answers} lost, and ${miscounted} scores wrong (target: 0 and 0)`);
    if (lost + miscounted > 0) throw new Error("The report differs from what was acknowledged");
  } finally {
    for (const lesson of lessons) lesson.stop();
    await Promise.all(servers.map((server) => server.stop()));
  }
}

/** Plays some questions, adds their timings to the list, and gives the CPU seconds of all instances. */
async function takeTurn(lesson: Lesson, servers: Server[], timings: Timings[]): Promise<number> {
  const cpuSeconds = async (): Promise<number> =>
    (await Promise.all(servers.map(gaugesOf))).reduce((sum, each) => sum + each.cpuSeconds, 0);
  const before = await cpuSeconds();
  for (let asked = 0; asked < QUESTIONS_A_TURN; asked++) timings.push(await lesson.ask());
  return (await cpuSeconds()) - before;
}
