import { describeMachine } from "../machine";
import { sizeOfLoad } from "../rooms/load";
import { measureReading } from "./pages";
import { measureRecorders, measureRecordingCost } from "./recording";

const PARTS = {
  pages: measureReading,
  recording: measureRecordingCost,
  recorders: measureRecorders,
};

const { parts, ...size } = sizeOfLoad(100_000);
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
