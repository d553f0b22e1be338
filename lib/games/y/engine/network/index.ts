import type { Seat } from "../../../game";
import { cellCount } from "../../board";
import kernelBytes from "./kernel.json";
import { RECORD, SECOND_BIAS, SPAN, WORD, writeProgram, type Program } from "./program";
import { CHANNELS, STILL_CHANNEL, tiesOf } from "./symmetry";

/** WebAssembly's unit of memory, in bytes. */
const PAGE = 65536;

/** A stone as a digit of a pattern, by the seat to move: 1 is its own, and 2 the rival's. */
const DIGITS = [Uint8Array.of(0, 1, 2), Uint8Array.of(0, 2, 1)];

export type Kernel = { forward(start: number, end: number): void };

/** `wasm/playing.ts`, compiled when the first network is made. */
let playingKernel: WebAssembly.Module | undefined;

/** A small neural network that evaluates positions and rates their moves, on one size of board. */
export class Network<Exports extends Kernel = Kernel> {
  /** By cell, after `rateMoves`: the logarithm of the odds that it is the best move. */
  readonly ratings: Float32Array;
  protected readonly program: Program;
  protected readonly kernel: Exports;
  /** Two views of the kernel's memory. */
  protected readonly numbers: Float32Array;
  private readonly words: Int32Array;

  /** Training passes its own kernel, which needs several `spans` of memory. */
  constructor(
    size: number,
    kernel = (playingKernel ??= new WebAssembly.Module(Uint8Array.from(kernelBytes))),
    spans = 1,
  ) {
    const memory = new WebAssembly.Memory({ initial: (spans * SPAN * WORD) / PAGE });
    this.kernel = new WebAssembly.Instance(kernel, { env: { memory } }).exports as Exports;
    this.numbers = new Float32Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.program = writeProgram(size, this.words);
    this.ratings = new Float32Array(cellCount(size));
  }

  /** Expands the tied weights into the full lookup tables that the kernel reads. */
  load(weights: Float32Array): this {
    const { numbers } = this;
    for (const [{ shape, blocks }, at] of this.program.lookups) {
      const { weightOf } = tiesOf(shape);
      numbers.fill(0, at, at + weightOf.length);
      for (const block of blocks) {
        for (let entry = 0; entry < weightOf.length; entry++)
          numbers[at + entry]! += weights[block + weightOf[entry]!]!;
      }
    }
    return this;
  }

  /**
   * The chance that the seat to move wins. The position is fed in through the smallest triangles:
   * the six cells of each form a base-3 pattern, and that pattern's row becomes the triangle's
   * second bias.
   */
  evaluate(stones: Uint8Array, turn: Seat): number {
    const { start, valued, value, patterns, patchCells } = this.program;
    const digits = DIGITS[turn]!;
    for (let first = 0, record = start; first < patchCells.length; first += 6, record += RECORD) {
      let pattern = 0;
      for (let at = first + 5; at >= first; at--)
        pattern = 3 * pattern + digits[stones[patchCells[at]!]!]!;
      this.words[record + SECOND_BIAS] = WORD * (patterns + CHANNELS * pattern);
    }
    this.kernel.forward(WORD * start, WORD * valued);
    return 1 / (1 + Math.exp(-this.numbers[value + STILL_CHANNEL]!));
  }

  /** Fills in `ratings` for the position that was last evaluated. */
  rateMoves(): void {
    const { valued, end, patchCells, ratingUnits } = this.program;
    this.kernel.forward(WORD * valued, WORD * end);
    this.ratings.fill(0);
    for (let patch = 0; patch < ratingUnits.length; patch++) {
      for (let at = 0; at < 6; at++)
        this.ratings[patchCells[6 * patch + at]!]! += this.numbers[ratingUnits[patch]! + at]!;
    }
  }
}
