import { setTimeout as pause } from "node:timers/promises";
import { MAX_WAIT_SECONDS } from "@/lib/api/common";
import { headStart, random, withPairs } from "../crowd";
import { gaugesOf } from "../gauges";
import { withServer, type Size } from "../load";
import { Pair } from "../pair";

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
    console.log(`  ${more.toFixed(0)} MB more than the ${alone.residentMb.toFixed(0)} before (target: under 150)
  ${(100 * share).toFixed(1)}% of a core, over ${seconds} s (target: under 15)`);
  });
}
