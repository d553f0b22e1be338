import { randomFleet } from "@/lib/games/fleet/placement";
import { fleetView } from "@/lib/games/fleet/schemas";
import { below, type Random } from "@/lib/games/random";
import { Client } from "./client";

/** One player fires at a whole row at once. Gives the shots answered, and the shots stored. */
export async function fireSalvo(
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
