import { rivalOf } from "../../../game";
import { turnIn, VARIANT_RULES, type Turn, type Variant } from "../../variants";
import { sum } from "../analysis";
import { FREE, NO_CELL, OFF_BOARD, type Geometry } from "../geometry";
import { Playouts } from "../playouts";
import { LANES, newAmafCounts, scoreBoards, type AmafCounts } from "../scoring";
import { SequentialPlayouts } from "./sequential-playouts";
import { FastRandom, type VariantState } from "./state";

/** Playouts that follow a variant's rules. */
export type VariantPlayouts = {
  /** The AMAF counts of the last `run`. */
  readonly amaf: AmafCounts;
  seed(bits: number): void;
  /** Plays one batch, and returns Blue's mean result. A draw counts half. */
  run(state: VariantState): number;
};

export function playoutsFor(variant: Variant, geometry: Geometry): VariantPlayouts {
  const { taboo, connectionLoses, holes } = VARIANT_RULES[variant];
  if (taboo ?? connectionLoses) return new SequentialPlayouts(geometry);
  if (holes) return aroundHoles(geometry);
  const turns = turnsIn(variant);
  const usualTurn = sum(turns.map(({ stones }) => stones)) / turns.length;
  return new RandomFills(geometry, isRandomTurn(variant) ? 0 : usualTurn);
}

/** Whether a roll decides whose turn it is, as in Coin. */
export function isRandomTurn(variant: Variant): boolean {
  return new Set(turnsIn(variant).map(({ seat }) => seat)).size > 1;
}

/** The turns that may follow the first, all equally likely. */
export function turnsIn(variant: Variant): Turn[] {
  const { faces = [0] } = VARIANT_RULES[variant];
  return faces.map((roll) => turnIn(variant, { seat: 0, placed: 1, roll }));
}

/**
 * Playouts for Holey. Blue wins if it would win with every hole red, and loses only if it would
 * lose with every hole blue. So the mean of those two classic games counts a draw as a half.
 */
function aroundHoles(geometry: Geometry): VariantPlayouts {
  const playouts = new Playouts(geometry);
  const amaf = newAmafCounts(geometry.cells);
  const filled = new Uint8Array(geometry.cells + 1).fill(OFF_BOARD);
  return {
    amaf,
    seed: (bits) => playouts.seed(bits),
    run({ stones, turn }) {
      let wins = 0;
      amaf.fill(0);
      for (let seat = 0; seat < 2; seat++) {
        for (let cell = 0; cell < geometry.cells; cell++)
          filled[cell] = stones[cell] === OFF_BOARD ? 1 << seat : stones[cell]!;
        wins += playouts.run(filled, turn, NO_CELL);
        for (let at = 0; at < amaf.length; at++) amaf[at]! += playouts.amaf[at]! / 2;
      }
      return wins / (2 * LANES);
    },
  };
}

/**
 * Fills 32 boards at once, with a random bit for each free cell. It ignores bridges, because no
 * bridge is safe from a rival who may place two stones in a row.
 */
class RandomFills implements VariantPlayouts {
  readonly amaf: AmafCounts;
  private readonly blue: Int32Array;
  private readonly scratch: Int32Array;
  private readonly free: Uint8Array;
  private readonly generator = new FastRandom();

  /** `usualTurn` is how many stones a turn has on average, or 0 where nobody has a turn to come. */
  constructor(
    private readonly geometry: Geometry,
    private readonly usualTurn: number,
  ) {
    this.amaf = newAmafCounts(geometry.cells);
    this.blue = new Int32Array(geometry.cells);
    this.scratch = new Int32Array(geometry.cells);
    this.free = new Uint8Array(geometry.cells);
  }

  seed(bits: number): void {
    this.generator.seed(bits);
  }

  run({ stones, turn, left }: VariantState): number {
    const { blue, free, generator, usualTurn } = this;
    let count = 0;
    for (let cell = 0; cell < blue.length; cell++) {
      blue[cell] = stones[cell] === FREE ? generator.bits() : -(stones[cell]! & 1);
      if (stones[cell] === FREE) free[count++] = cell;
    }

    // Over the coming turns the mover is ahead by this many stones on average, so each lane gives
    // them that lead.
    const lead = usualTurn && Math.round((left || usualTurn) - usualTurn / 2);
    const leader = lead > 0 ? turn : rivalOf(turn);
    for (let gift = 0; gift < Math.abs(lead) * LANES; gift++) {
      const cell = free[generator.below(count)]!;
      const lane = 1 << (gift % LANES);
      blue[cell] = leader === 0 ? blue[cell]! | lane : blue[cell]! & ~lane;
    }
    return scoreBoards(this.geometry.size, blue, this.scratch, this.amaf) / LANES;
  }
}
