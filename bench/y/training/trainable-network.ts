import { Network, type Kernel } from "@/lib/games/y/engine/network";
import { SPAN, WORD } from "@/lib/games/y/engine/network/program";
import { CHANNELS, STILL_CHANNEL, tiesOf } from "@/lib/games/y/engine/network/symmetry";

/** A position with Blue to move, and what a search made of it. */
export type Example = {
  stones: Uint8Array;
  chance: number;
  /** By cell: 0 where the move was not tried, and otherwise its visits, scaled from 1 to 255. */
  visits: Uint8Array;
};

/** Cross-entropies, less the examples' own entropy: 0 is a perfect match. */
export type Loss = { value: number; moves: number };

/** How much more a wrong value counts than wrong ratings. */
const VALUE_WEIGHT = 4;

type Training = Kernel & { backward(start: number, end: number, span: number): void };

/**
 * A network that also computes gradients. Its memory is three spans with the same layout: the
 * network itself, the gradient of each number in it, and each matrix's transpose.
 */
export class TrainableNetwork extends Network<Training> {
  private readonly ratingGradients = new Float32Array(this.ratings.length);

  /** `kernel` is `wasm/training.ts`, compiled. */
  constructor(size: number, kernel: WebAssembly.Module) {
    super(size, kernel, 3);
  }

  /** Writes each matrix's transpose too. */
  override load(weights: Float32Array): this {
    const { numbers } = super.load(weights);
    for (const [{ shape }, at] of this.program.lookups) {
      if (shape !== "matrix" && shape !== "matrices") continue;
      const end = at + tiesOf(shape).weightOf.length;
      for (let matrix = at; matrix < end; matrix += CHANNELS ** 2) {
        for (let row = 0; row < CHANNELS; row++) {
          for (let col = 0; col < CHANNELS; col++)
            numbers[2 * SPAN + matrix + CHANNELS * col + row] =
              numbers[matrix + CHANNELS * row + col]!;
        }
      }
    }
    return this;
  }

  /** Adds this example's gradient to those kept, and its loss to `loss`. */
  train({ stones, chance, visits }: Example, loss: Loss): void {
    const { numbers, ratingGradients } = this;
    const { start, end, value, patchCells, ratingUnits } = this.program;
    const guess = this.evaluate(stones, 0);
    numbers[SPAN + value + STILL_CHANNEL] = VALUE_WEIGHT * (guess - chance);
    loss.value += divergence(chance, guess) + divergence(1 - chance, 1 - guess);

    this.rateMoves();
    loss.moves += this.compareMoves(visits);
    for (let each = 0; each < patchCells.length; each++)
      numbers[SPAN + ratingUnits[Math.floor(each / 6)]! + (each % 6)] =
        ratingGradients[patchCells[each]!]!;
    this.kernel.backward(WORD * start, WORD * end, WORD * SPAN);
  }

  /** Moves the gradients kept into `gradient`, which is laid out as the weights are. */
  collect(gradient: Float32Array): void {
    const { numbers } = this;
    for (const [{ shape, blocks }, at] of this.program.lookups) {
      const { weightOf } = tiesOf(shape);
      for (const block of blocks) {
        for (let entry = 0; entry < weightOf.length; entry++)
          gradient[block + weightOf[entry]!]! += numbers[SPAN + at + entry]!;
      }
      numbers.fill(0, SPAN + at, SPAN + at + weightOf.length);
    }
  }

  /** Gives the loss of the ratings' softmax against the visits, and leaves its gradient in `ratingGradients`. */
  private compareMoves(visits: Uint8Array): number {
    const { ratings, ratingGradients } = this;
    let top = -Infinity;
    let allVisits = 0;
    let allOdds = 0;
    for (let cell = 0; cell < ratings.length; cell++) {
      if (!visits[cell]) continue;
      top = Math.max(top, ratings[cell]!);
      allVisits += visits[cell]! - 1;
    }
    ratingGradients.fill(0);
    if (allVisits === 0) return 0;
    for (let cell = 0; cell < ratings.length; cell++)
      if (visits[cell]) allOdds += ratingGradients[cell] = Math.exp(ratings[cell]! - top);

    let loss = 0;
    for (let cell = 0; cell < ratings.length; cell++) {
      if (!visits[cell]) continue;
      const [share, guess] = [(visits[cell]! - 1) / allVisits, ratingGradients[cell]! / allOdds];
      loss += divergence(share, guess);
      ratingGradients[cell] = guess - share;
    }
    return loss;
  }
}

function divergence(share: number, guess: number): number {
  return share > 0 ? share * Math.log(share / (guess + 1e-9)) : 0;
}
