import { rivalOf } from "../../../game";
import { FREE, type Geometry } from "../geometry";
import { LANES, newTally, score, type Tally } from "../tally";
import type { Field } from "./field";
import { Noise } from "./noise";
import type { Trials } from "./trials";

/**
 * Fills 32 boards at once, with a coin for each free cell. It knows no bridges, as none is safe
 * from a rival who may place two stones running.
 */
export class Fills implements Trials {
  readonly tally: Tally;
  private readonly blue: Int32Array;
  private readonly scratch: Int32Array;
  private readonly free: Uint8Array;
  private readonly noise = new Noise();

  /** `usualTurn` is how many stones a turn has on average, or 0 where nobody has a turn to come. */
  constructor(
    private readonly geometry: Geometry,
    private readonly usualTurn: number,
  ) {
    this.tally = newTally(geometry.cells);
    this.blue = new Int32Array(geometry.cells);
    this.scratch = new Int32Array(geometry.cells);
    this.free = new Uint8Array(geometry.cells);
  }

  seed(bits: number): void {
    this.noise.seed(bits);
  }

  run({ stones, turn, left }: Field): number {
    const { blue, free, noise, usualTurn } = this;
    let count = 0;
    for (let cell = 0; cell < blue.length; cell++) {
      blue[cell] = stones[cell] === FREE ? noise.bits() : -(stones[cell]! & 1);
      if (stones[cell] === FREE) free[count++] = cell;
    }

    // Over the turns to come, the mover is on average this many stones ahead. Each lane is given them.
    const lead = usualTurn && Math.round((left || usualTurn) - usualTurn / 2);
    const leader = lead > 0 ? turn : rivalOf(turn);
    for (let gift = 0; gift < Math.abs(lead) * LANES; gift++) {
      const cell = free[noise.below(count)]!;
      const lane = 1 << (gift % LANES);
      blue[cell] = leader === 0 ? blue[cell]! | lane : blue[cell]! & ~lane;
    }
    return score(this.geometry.size, blue, this.scratch, this.tally) / LANES;
  }
}
