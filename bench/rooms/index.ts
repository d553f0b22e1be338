import { describeMachine } from "../machine";
import { measureCrowd } from "./crowd";
import { checkSalvos, measureCost, measureIdle, measureScale, measureSoak } from "./embedded";
import { sizeOfLoad } from "./load";
import { measurePeer } from "./peer";
import { measureRedis } from "./redis";
import { measureStalls } from "./stalls";

const PARTS = {
  peer: measurePeer,
  cost: measureCost,
  idle: measureIdle,
  crowd: measureCrowd,
  scale: measureScale,
  salvos: checkSalvos,
  redis: measureRedis,
  stalls: measureStalls,
  soak: measureSoak,
};

const { parts, ...size } = sizeOfLoad();
if (parts.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}. With none named, all are run.`);
  process.exit(1);
}

console.log(describeMachine());
for (const [name, measure] of Object.entries(PARTS)) {
  if (parts.length > 0 && !parts.includes(name)) continue;
  console.log(`\n== ${name}`);
  await measure(size);
}
