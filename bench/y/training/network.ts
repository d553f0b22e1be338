import { writeFileSync } from "node:fs";
import * as z from "zod";
import { numberedSeed, seededRandom } from "@/lib/games/random";
import { packWeights, trainedWeights } from "@/lib/games/y/engine/network/trained";
import { compileKernel } from "@/scripts/wasm.mjs";
import { outputFile, readCommandLine } from "../options";
import { initialWeights } from "./optimizer";
import { Trainer } from "./trainer";

const USAGE = `Usage: npm run train:y:network -- [OPTIONS]

  --minutes 60   how long to train
  --fresh        start from random weights, and not from the committed ones
  --out FILE     where to write them (by default, over the committed ones)`;

/** The rate of learning falls evenly to nothing over the second half. */
const RATE = 0.0015;
/** Random weights cannot guide a search, so they first learn from this many positions of playouts. */
const BOOTSTRAP_POSITIONS = 150_000;

const { minutes, fresh, out } = readCommandLine(USAGE, {
  minutes: z.coerce.number().positive().default(60),
  fresh: z.boolean().default(false),
  out: outputFile.default("lib/games/y/engine/network/weights.json"),
}).options;
const random = seededRandom(numberedSeed(1));
const weights = fresh ? initialWeights(random) : trainedWeights();
const kernel = new WebAssembly.Module(Uint8Array.from(await compileKernel("training")));
const trainer = new Trainer(weights, kernel, random);
const began = performance.now();

for (let left = 1; left > 0; left = 1 - (performance.now() - began) / (minutes * 60_000)) {
  const played = trainer.play(
    fresh && trainer.positions < BOOTSTRAP_POSITIONS ? "playouts" : "network",
  );
  const { value, moves } = trainer.train(played, RATE * Math.min(1, 2 * left));
  console.log(
    `${trainer.positions} positions: loss ${value.toFixed(3)} on values, ${moves.toFixed(3)} on moves`,
  );
}
writeFileSync(out, `${JSON.stringify(packWeights(weights))}\n`);
console.log(`Wrote ${out}. Keep it only if it wins matches.`);
