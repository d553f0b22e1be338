import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod";
import { pick } from "@/lib/games/random";
import { allSee, Client, openRoom, type Follower } from "./client";
import { percentile, quantile, withServer, type Size } from "./load";
import { random } from "./pair";

const SPECTATORS = 300;
const RULES = { rounds: 30, revealSeconds: 0, secondsPerQuestion: 60 };
const WARM_UP_QUESTIONS = 4;
/** Short enough that an answer can come while spectators are still being sent the one before. */
const BETWEEN_ANSWERS_MS = 25;

/** An answer's version, when it was sent, and the milliseconds until its reply and the others' views. */
type Answer = { version: number; sentAt: number; acknowledged: number; delivered: number };

/** A way for the twelve to answer one question. */
type Pace = (players: readonly Follower[]) => Promise<Answer[]>;

const PACES: Record<string, Pace> = {
  async "One after another"(players) {
    const answers: Answer[] = [];
    for (const player of players) {
      await pause(BETWEEN_ANSWERS_MS);
      answers.push(await answer(player, players));
    }
    return answers;
  },
  "All twelve at once": (players) => Promise.all(players.map((each) => answer(each, players))),
};

export function measureCrowd({ seconds }: Size): Promise<void> {
  const questions = Math.min(RULES.rounds, WARM_UP_QUESTIONS + 2 * Math.ceil(seconds / 4));
  console.log(`Embedded: two Parties of 12 take turns at ${questions - WARM_UP_QUESTIONS} questions after a warm-up.
One has ${SPECTATORS} spectators, who hold polls from another process.`);
  return withServer(async ({ url }) => {
    const [quiet, watched] = [await openParty(url), await openParty(url)];
    const crowd = await startCrowd(url, watched);
    const paces = Object.entries(PACES).map(([name, play]) => ({
      ...{ name, play },
      alone: new Array<Answer>(),
      beside: new Array<Answer>(),
    }));
    const waits: number[] = [];
    try {
      for (let asked = 0; asked < questions;) {
        for (const { play, alone, beside } of paces) {
          const [few, many] = [await play(quiet), await play(watched)];
          const last = many.reduce((a, b) => (b.version > a.version ? b : a));
          const seenAt = await crowd.sees(last.version);
          if (asked++ < WARM_UP_QUESTIONS) continue;
          alone.push(...few);
          beside.push(...many);
          waits.push(...seenAt.map((at) => at - last.sentAt));
        }
      }
    } finally {
      crowd.stop();
      for (const player of [...quiet, ...watched]) player.stop();
    }
    for (const { name, alone, beside } of paces) {
      console.log(`${name}:
  until acknowledged: ${comparison(alone, beside, "acknowledged")}
  until the other eleven have it: ${comparison(alone, beside, "delivered")}`);
    }
    console.log(
      `From a question's last answer until a spectator has the next: median ${percentile(waits, 0.5)}, worst ${percentile(waits, 1)}`,
    );
  });
}

function comparison(
  alone: Answer[],
  beside: Answer[],
  until: "acknowledged" | "delivered",
): string {
  const [none, crowd] = [alone.map((each) => each[until]), beside.map((each) => each[until])];
  const ratio = (quantile(crowd, 0.5) / quantile(none, 0.5)).toFixed(2);
  return `median ${percentile(crowd, 0.5)} against ${percentile(none, 0.5)} with none, ${ratio}× (target: within 1.5×); p99 ${percentile(crowd, 0.99)} against ${percentile(none, 0.99)}`;
}

function openParty(url: string): Promise<Follower[]> {
  return openRoom(url, { game: "party", rules: RULES });
}

const openQuestion = z.object({
  question: z.object({ options: z.array(z.object({ id: z.string() })).nullish() }),
});

async function answer(player: Follower, players: readonly Follower[]): Promise<Answer> {
  const { options } = openQuestion.parse(player.view.state).question;
  const given = options?.length ? { optionId: pick(options, random).id } : { value: 1969 };
  const began = performance.now();
  const { version } = await player.send("act", { action: { type: "answer", ...given } });
  const acknowledged = performance.now() - began;
  const delivered = (await allSee(players, version)) - began;
  return { version, sentAt: performance.timeOrigin + began, acknowledged, delivered };
}

type Crowd = {
  /** Resolves with the time at which each spectator had the room's latest version. */
  sees(version: number): Promise<number[]>;
  stop(): void;
};

async function startCrowd(url: string, [host]: readonly Follower[]): Promise<Crowd> {
  const { view, key } = await new Client(url).call(`state?code=${host?.view.code}`);
  if (!view) throw new Error("A spectator cannot see the Party");
  const query = `code=${view.code}&key=${key}`;
  const child = fork(new URL("spectators.ts", import.meta.url), [url, query, String(SPECTATORS)]);
  const ended = new AbortController();
  child.on("exit", () => ended.abort(new Error("The spectators' process stopped")));
  const crowd: Crowd = {
    async sees(version) {
      child.send(version);
      const [times] = await once(child, "message", { signal: ended.signal });
      return times;
    },
    stop: () => void child.kill(),
  };
  await crowd.sees(view.version);
  return crowd;
}
