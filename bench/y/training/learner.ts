import type { Random } from "@/lib/games/random";
import { CHANNELS, tiesOf } from "@/lib/games/y/engine/network/symmetry";
import {
  LARGEST,
  layeredTable,
  singleTable,
  SMALLEST,
  weightCount,
  type WeightLookup,
} from "@/lib/games/y/engine/network/lookups";
import { Pupil, type Example, type Loss } from "./pupil";

/** Adam's two rates of forgetting, and the decay that keeps the weights small. */
const MOMENTUM = 0.9;
const STEADINESS = 0.995;
const DECAY = 0.01;
/** The rate of learning rises from nothing over this many batches, while Adam's averages settle. */
const WARM_UP = 300;
/** Keeps an idle weight's averages from fading into subnormal floats, which are slow. */
const TINY = 1e-20;

/** Fits the weights to examples, a batch at a time. */
export class Learner {
  private readonly pupils = new Map<number, Pupil>();
  private readonly gradient = new Float32Array(weightCount());
  private readonly mean = new Float32Array(weightCount());
  private readonly square = new Float32Array(weightCount());
  private batches = 0;

  constructor(
    readonly weights: Float32Array,
    private readonly kernel: WebAssembly.Module,
  ) {}

  /** Gives the mean loss before the step. */
  learn(size: number, batch: readonly Example[], rate: number): Loss {
    const pupil = this.pupils.get(size) ?? new Pupil(size, this.kernel);
    this.pupils.set(size, pupil);
    pupil.load(this.weights);
    const loss = { value: 0, moves: 0 };
    for (const example of batch) pupil.study(example, loss);
    pupil.collect(this.gradient);
    this.step(rate * Math.min(1, ++this.batches / WARM_UP), batch.length);
    return { value: loss.value / batch.length, moves: loss.moves / batch.length };
  }

  private step(rate: number, examples: number): void {
    const { weights, gradient, mean, square } = this;
    const settled = 1 - STEADINESS ** this.batches;
    for (let each = 0; each < weights.length; each++) {
      const push = gradient[each]! / examples;
      mean[each] = MOMENTUM * mean[each]! + (1 - MOMENTUM) * push + TINY;
      square[each] = STEADINESS * square[each]! + (1 - STEADINESS) * push * push + TINY;
      const move = mean[each]! / (Math.sqrt(square[each]! / settled) + 1e-5);
      weights[each]! -= rate * (move + DECAY * weights[each]!);
    }
    gradient.fill(0);
  }
}

/** Weights with which each unit passes on about the mean of its inputs, so that deep ones learn too. */
export function firstWeights(random: Random): Float32Array {
  const weights = new Float32Array(weightCount());
  const fill = (
    { shape, blocks: [block = 0] }: WeightLookup,
    diagonal: number,
    noise: number,
  ): void =>
    tiesOf(shape).weightOf.forEach((weight, entry) => {
      const isDiagonal = Math.floor(entry / CHANNELS) % CHANNELS === entry % CHANNELS;
      weights[block + weight] = (isDiagonal ? diagonal : 0) + noise * (2 * random() - 1);
    });
  fill(singleTable("pattern"), 0, 0.3);
  fill(singleTable("value"), 0, 0.1);
  fill(singleTable("moves"), 0, 0.1);
  for (let side = SMALLEST; side <= LARGEST; side++) {
    fill(layeredTable("up", side, side), 0.25, 0.12);
    fill(layeredTable("down", side, side), 0.2, 0.08);
    fill(layeredTable("across", side, side), 0.2, 0.15);
  }
  return weights;
}
