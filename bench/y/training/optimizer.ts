import type { Random } from "@/lib/games/random";
import {
  LARGEST,
  layeredLookup,
  singleLookup,
  SMALLEST,
  weightCount,
  type WeightLookup,
} from "@/lib/games/y/engine/network/program";
import { CHANNELS, tiesOf } from "@/lib/games/y/engine/network/symmetry";
import { TrainableNetwork, type Example, type Loss } from "./trainable-network";

/** Adam's decay rates for the gradient's mean and square, and the weight decay. */
const BETA_1 = 0.9;
const BETA_2 = 0.995;
const WEIGHT_DECAY = 0.01;
/** The rate of learning rises from nothing over this many batches, while Adam's averages settle. */
const WARM_UP = 300;
/** Keeps an idle weight's averages from fading into subnormal floats, which are slow. */
const TINY = 1e-20;

/** Fits the weights to examples, a batch at a time, with AdamW. */
export class Optimizer {
  private readonly networks = new Map<number, TrainableNetwork>();
  private readonly gradient = new Float32Array(weightCount());
  private readonly mean = new Float32Array(weightCount());
  private readonly square = new Float32Array(weightCount());
  private batches = 0;

  constructor(
    readonly weights: Float32Array,
    private readonly kernel: WebAssembly.Module,
  ) {}

  /** Takes one step on a batch, and returns the mean loss before it. */
  learn(size: number, batch: readonly Example[], rate: number): Loss {
    const trainable = this.networks.get(size) ?? new TrainableNetwork(size, this.kernel);
    this.networks.set(size, trainable);
    trainable.load(this.weights);
    const loss = { value: 0, moves: 0 };
    for (const example of batch) trainable.train(example, loss);
    trainable.collect(this.gradient);
    this.step(rate * Math.min(1, ++this.batches / WARM_UP), batch.length);
    return { value: loss.value / batch.length, moves: loss.moves / batch.length };
  }

  private step(rate: number, examples: number): void {
    const { weights, gradient, mean, square } = this;
    const biasCorrection = 1 - BETA_2 ** this.batches;
    for (let each = 0; each < weights.length; each++) {
      const slope = gradient[each]! / examples;
      mean[each] = BETA_1 * mean[each]! + (1 - BETA_1) * slope + TINY;
      square[each] = BETA_2 * square[each]! + (1 - BETA_2) * slope * slope + TINY;
      const move = mean[each]! / (Math.sqrt(square[each]! / biasCorrection) + 1e-5);
      weights[each]! -= rate * (move + WEIGHT_DECAY * weights[each]!);
    }
    gradient.fill(0);
  }
}

/** Initial weights, with which each unit passes on about the mean of its inputs, so that deep units learn too. */
export function initialWeights(random: Random): Float32Array {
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
  fill(singleLookup("pattern"), 0, 0.3);
  fill(singleLookup("value"), 0, 0.1);
  fill(singleLookup("moves"), 0, 0.1);
  for (let side = SMALLEST; side <= LARGEST; side++) {
    fill(layeredLookup("up", side, side), 0.25, 0.12);
    fill(layeredLookup("down", side, side), 0.2, 0.08);
    fill(layeredLookup("across", side, side), 0.2, 0.15);
  }
  return weights;
}
