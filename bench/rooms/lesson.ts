// A lesson as its phones and its projector play it, for the benchmark of a hall.
import { setTimeout as pause } from "node:timers/promises";
import { savedPackReply } from "@/lib/api/packs";
import { reportReply } from "@/lib/api/reports";
import { askedQuestion } from "@/lib/games/questions/kinds";
import { pick } from "@/lib/games/random";
import { allSee, Client, Follower, textOf, type RawReply } from "./client";
import { timed } from "./load";
import { random } from "./pair";

export const ANSWERING_MS = 2000;
/** Pupils come in at this pace, so 500 take ten seconds. */
const JOIN_EVERY_MS = 20;
/** Each screen stays this long, in which every phone asks for the next and its poll is held. */
const SCREEN_MS = 400;
const RETRY_MS = 500;
const RETRIES = 120;
const POINTS = 1000;
const NAMES = ["Ana", "Mohamed", "María del Carmen", "Lucía", "Oliver", "Íñigo", "Sofía", "Wei"];

const RIGHT = "It melts the snow of distant mountains";
const OPTIONS = [
  RIGHT,
  "It dries the marshes further south",
  "It turns the wind",
  "It does nothing",
];
const RULES = { presenter: true, seats: 500, pace: "host", order: "pack", points: "accuracy" };

/**
 * A browser behind a load balancer: each request goes to any instance. As the app does, it sends a
 * request again, unchanged, if the server is down.
 */
class Device extends Client {
  largestReply = 0;
  repeatedAnswers = 0;
  private isOff = false;

  constructor(private readonly urls: readonly string[]) {
    super(pick(urls, random), "/");
  }

  override async raw(path: string, body?: object, method?: string): Promise<RawReply> {
    const full = /^(api|r)\//.test(path) ? path : `api/room/${path}`;
    for (let tries = 0; !this.isOff && tries < RETRIES; tries++) {
      this.url = pick(this.urls, random);
      const reply = await super.raw(full, body, method).catch(() => null);
      if (reply && reply.status !== 503) {
        const bytes = full.startsWith("api/room/") ? Buffer.byteLength(textOf(reply)) : 0;
        this.largestReply = Math.max(this.largestReply, bytes);
        if (tries > 0 && path.startsWith("act")) this.repeatedAnswers++;
        return reply;
      }
      await pause(RETRY_MS * (0.5 + random()));
    }
    throw new Error(`${path} got no answer`);
  }

  override hangUp(): void {
    this.isOff = true;
    super.hangUp();
  }
}

/** `answers` has the text of each option that the server acknowledged. */
type Pupil = { device: Device; tab: Follower; answers: string[] };

/** In milliseconds. The last three run until the last phone has the view. */
export type Timings = { acknowledged: number[]; ready: number; question: number; reveal: number };

export class Lesson {
  private constructor(
    private readonly presenter: Follower,
    private readonly pupils: readonly Pupil[],
  ) {}

  /** A teacher saves a pack and presents it, and each pupil opens the page, gives a name and joins. */
  static async open(urls: readonly string[], size: number, questions: number): Promise<Lesson> {
    const teacher = new Device(urls);
    await teacher.call("api/guest", { name: "Teacher" });
    const { pack } = savedPackReply.parse(await teacher.call("api/packs", packOf(questions)));
    const rules = { ...RULES, secondsPerQuestion: 60, pack: pack.id };
    const presenter = new Follower(teacher, await teacher.view("create", { game: "party", rules }));
    void presenter.follow();
    const { code } = presenter.view;
    const arrivals = Array.from({ length: size }, async (_, place): Promise<Pupil> => {
      await pause(place * JOIN_EVERY_MS);
      const device = new Device(urls);
      const page = await device.raw(`r/${code}`);
      if (page.status !== 200) throw new Error(`The room's page answered ${page.status}`);
      await device.view(`state?code=${code}`);
      await device.call("api/guest", { name: pick(NAMES, random) });
      const tab = new Follower(device, await device.view("join", { code }));
      void tab.follow();
      return { device, tab, answers: [] };
    });
    return new Lesson(presenter, await Promise.all(arrivals));
  }

  get largestView(): number {
    return Math.max(...this.pupils.map(({ device }) => device.largestReply));
  }

  get repeatedAnswers(): number {
    return this.pupils.reduce((sum, { device }) => sum + device.repeatedAnswers, 0);
  }

  /** Plays one question, from its get-ready to its reveal. `meanwhile` begins as the question opens. */
  async ask(meanwhile?: () => Promise<void>): Promise<Timings> {
    const ready = await this.goOn(this.presenter.view.matchId ? "next" : "start");
    await pause(SCREEN_MS);
    const question = await this.goOn("next");
    const [answers] = await Promise.all([Promise.all(this.pupils.map(answer)), meanwhile?.()]);
    const closing = answers.filter(({ view }) => view.phase === "reveal");
    if (closing.length === 0) throw new Error("Everyone answered, and the question stayed open");
    const version = Math.min(...closing.map(({ view }) => view.version));
    const revealedAt = await allSee(this.tabs, version);
    await this.presenter.sees(version);
    await pause(SCREEN_MS);
    const reveal = revealedAt - Math.max(...answers.map(({ sentAt }) => sentAt));
    return { acknowledged: answers.map(({ ms }) => ms), ready, question, reveal };
  }

  /** Ends the lesson, and compares its report with the answers that were acknowledged. */
  async audit(): Promise<{ answers: number; lost: number; miscounted: number }> {
    const { matchId } = await this.presenter.send("host", { action: { type: "end" } });
    const report = reportReply.parse(
      await this.presenter.client.call(`api/matches/${matchId}/report`),
    );
    const audit = { answers: 0, lost: 0, miscounted: 0 };
    for (const { tab, answers } of this.pupils) {
      const player = report.players.find(({ seat }) => seat === tab.view.seat);
      const kept = answers.filter((text, round) => {
        const given = player?.answers[round]?.given;
        return Array.isArray(given) && report.questions[round]?.options?.[given[0] ?? -1] === text;
      });
      audit.answers += answers.length;
      audit.lost += answers.length - kept.length;
      if (player?.score !== POINTS * kept.filter((text) => text === RIGHT).length)
        audit.miscounted++;
    }
    return audit;
  }

  stop(): void {
    for (const tab of [this.presenter, ...this.tabs]) tab.stop();
  }

  private get tabs(): Follower[] {
    return this.pupils.map(({ tab }) => tab);
  }

  private async goOn(command: string): Promise<number> {
    const began = performance.now();
    const { version } = await this.presenter.send(command);
    return (await allSee(this.tabs, version)) - began;
  }
}

type Answered = { view: Follower["view"]; sentAt: number; ms: number };

async function answer({ tab, answers }: Pupil): Promise<Answered> {
  await pause(random() * ANSWERING_MS);
  const { id, text } = pick(askedQuestion.parse(tab.view.state?.question).options ?? [], random);
  const sentAt = performance.now();
  const [view, ms] = await timed(tab.send("act", { action: { type: "answer", optionId: id } }));
  answers.push(text);
  return { view, sentAt, ms };
}

function packOf(length: number): object {
  const questions = Array.from({ length }, (_, place) => ({
    text: `${place + 1}. An old traveller wondered why the Nile floods in summer, when other rivers are low. What did he think that the sun does?`,
    options: OPTIONS,
    correct: [0],
    explanation:
      "He guessed at melting snow, and was not far off. The flood comes from the summer rains on the Ethiopian highlands, which feed the Blue Nile and the Atbara.",
  }));
  return { name: "Rivers of the world", questions };
}
