import { rivalOf } from "../../../game";
import { turnIn, TWISTS, type Turn, type Variant } from "../../variants";
import { FREE, NO_CELL, OFF_BOARD, type Geometry } from "../geometry";
import { Playouts } from "../playouts";
import { sum } from "../sum";
import { LANES, newTally, score, type Tally } from "../tally";
import { Noise, type Field } from "./field";
import { Races } from "./races";

/** Random games by a variant's rules. */
export type Trials = {
  /** Filled in by `run`. */
  readonly tally: Tally;
  seed(bits: number): void;
  /** Blue's mean result, in which a draw counts half. */
  run(field: Field): number;
};

export function trialsFor(variant: Variant, geometry: Geometry): Trials {
  const { taboo, connectionLoses, holes } = TWISTS[variant];
  if (taboo ?? connectionLoses) return new Races(geometry);
  if (holes) return aroundHoles(geometry);
  const turns = turnsIn(variant);
  const usualTurn = sum(turns.map(({ stones }) => stones)) / turns.length;
  return new Fills(geometry, isRandomTurn(variant) ? 0 : usualTurn);
}

/** Whether chance says whose turn it is. */
export function isRandomTurn(variant: Variant): boolean {
  return new Set(turnsIn(variant).map(({ seat }) => seat)).size > 1;
}

/** The turns that may follow the first, all equally likely. */
export function turnsIn(variant: Variant): Turn[] {
  const { faces = [0] } = TWISTS[variant];
  return faces.map((roll) => turnIn(variant, { seat: 0, placed: 1, roll }));
}

/**
 * Blue wins if it would with the holes all red, and loses only if it would with them all blue. So
 * the mean of those two classic games counts a draw as a half.
 */
function aroundHoles(geometry: Geometry): Trials {
  const playouts = new Playouts(geometry);
  const tally = newTally(geometry.cells);
  const filled = new Uint8Array(geometry.cells + 1).fill(OFF_BOARD);
  return {
    tally,
    seed: (bits) => playouts.seed(bits),
    run({ stones, turn }) {
      let wins = 0;
      tally.fill(0);
      for (let seat = 0; seat < 2; seat++) {
        for (let cell = 0; cell < geometry.cells; cell++)
          filled[cell] = stones[cell] === OFF_BOARD ? 1 << seat : stones[cell]!;
        wins += playouts.run(filled, turn, NO_CELL);
        for (let at = 0; at < tally.length; at++) tally[at]! += playouts.tally[at]! / 2;
      }
      return wins / (2 * LANES);
    },
  };
}

/**
 * Fills 32 boards at once, with a coin for each free cell. It knows no bridges, as none is safe
 * from a rival who may place two stones running.
 */
class Fills implements Trials {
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
