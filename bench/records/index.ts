import { runParts } from "../rooms/load";
import { measureReading } from "./pages";
import { measureRecorders, measureRecordingCost } from "./recording";

const PARTS = {
  pages: measureReading,
  recording: measureRecordingCost,
  recorders: measureRecorders,
};

await runParts(PARTS, 100_000);
