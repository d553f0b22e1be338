import { describeMachine } from "../machine";
import { measureCost, measureIdle, measureMoves, measureScale, measureSoak } from "./embedded";
import { sizeOfLoad } from "./load";
import { measureRedis } from "./redis";

const PARTS = {
  moves: measureMoves,
  cost: measureCost,
  idle: measureIdle,
  scale: measureScale,
  redis: measureRedis,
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
