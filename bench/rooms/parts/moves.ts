import { randomFleet } from "@/lib/games/fleet/placement";
import { fleetView } from "@/lib/games/fleet/schemas";
import { below, type Random } from "@/lib/games/random";
import { Client } from "../client";
import { headStart, playSteadily, random, withPairs } from "../crowd";
import { percentile, withServer, type Size } from "../load";

const SALVOS = 100;

export function measureMoves({ matches, seconds }: Size): Promise<void> {
  return withServer(async (server) => {
    console.log(`Embedded: ${matches} matches at a move a second each, for ${seconds} s.`);
    await withPairs([server.url], matches, async (pairs) => {
      await headStart(pairs);
      const delays = await playSteadily(pairs, seconds);
      const finished = pairs.reduce((sum, pair) => sum + pair.matchesFinished, 0);
      console.log(`${delays.length} moves; ${finished} matches ended
From a move to the rival's view:
  median  ${percentile(delays, 0.5)} (target: at most 15)
  p99     ${percentile(delays, 0.99)} (target: at most 100)
  worst   ${percentile(delays, 1)}
Server memory: ${server.megabytes().toFixed(0)} MB (target: under 450)`);
    });
    await checkSalvos(server.url);
  });
}

async function checkSalvos(url: string): Promise<void> {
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
