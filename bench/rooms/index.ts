import { measureCrowd } from "./crowd";
import { checkSalvos, measureCost, measureIdle, measureScale, measureSoak } from "./embedded";
import { measureHall, measureHallOnRedis } from "./hall";
import { runParts } from "./load";
import { measurePeer } from "./peer";
import { measureRedis } from "./redis";
import { measureStalls } from "./stalls";

const PARTS = {
  peer: measurePeer,
  cost: measureCost,
  idle: measureIdle,
  crowd: measureCrowd,
  hall: measureHall,
  "hall-redis": measureHallOnRedis,
  scale: measureScale,
  salvos: checkSalvos,
  redis: measureRedis,
  stalls: measureStalls,
  soak: measureSoak,
};

await runParts(PARTS);
