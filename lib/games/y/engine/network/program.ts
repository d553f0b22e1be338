import { cellsOf, coordsOf, indexOf } from "../../board";
import { CHANNELS, tiesOf, type Shape } from "./symmetry";

/** Addresses and lengths here are in words of four bytes. The kernel is given them in bytes. */
export const WORD = 4;
/** The memory that the largest board's program needs, rounded up. */
export const SPAN = 12 * 16384;

/** The fields of a record, which `wasm/record.ts` explains. */
export const RECORD = 16;
export const SECOND_BIAS = 2;
/** A unit's channels are followed by its mask, and padding. */
const UNIT = CHANNELS + 8;
/** The bits of -Infinity as a 32-bit float. */
const NO_FLOOR = 0xff800000;

/** Where everything lies in the kernel's memory. */
export type Program = {
  /** The records run from `start` to `end`. Those before `valued` give the value. */
  readonly start: number;
  readonly valued: number;
  readonly end: number;
  /** The unit that has the value, and the table of patterns. */
  readonly value: number;
  readonly patterns: number;
  /** The patches have the first records. These give each patch's six cells, and the unit that rates them. */
  readonly patchCells: Uint8Array;
  readonly ratingUnits: Int32Array;
  readonly lookups: ReadonlyMap<WeightLookup, number>;
};

/** Writes the records for a board of that size, and leaves room for the units and the tables. */
export function writeProgram(size: number, words: Int32Array): Program {
  const { units, value, patches } = wire(size);
  // The memory starts with zeros, which serve as the second bias of a unit that has only one.
  const start = CHANNELS;
  const end = start + RECORD * units.length;
  const addresses = new Map(units.map((unit, index) => [unit, end + UNIT * index]));
  const unitAt = (unit: Unit): number => addresses.get(unit)!;

  const lookups = new Map<WeightLookup, number>();
  let free = RECORD * Math.ceil((end + UNIT * units.length) / RECORD);
  const rowAt = ({ lookup, row }: Row): number => {
    if (!lookups.has(lookup)) {
      lookups.set(lookup, free);
      free += tiesOf(lookup.shape).weightOf.length;
    }
    return lookups.get(lookup)! + CHANNELS * row;
  };

  units.forEach((unit, index) => {
    const head = [WORD * unitAt(unit), WORD * rowAt(unit.bias), 0, unit.isOutput ? NO_FLOOR : 0];
    const inputs = unit.inputs.flatMap(({ unit, matrix }) => [unitAt(unit), rowAt(matrix)]);
    const record = [...head, unit.inputs.length, ...inputs.map((address) => WORD * address)];
    words.set(record, start + RECORD * index);
  });

  return {
    start,
    valued: start + RECORD * (units.indexOf(value) + 1),
    end,
    value: unitAt(value),
    patterns: rowAt({ lookup: singleLookup("pattern"), row: 0 }),
    patchCells: Uint8Array.from(patches.flatMap(({ cells }) => cells)),
    ratingUnits: Int32Array.from(patches, ({ rates }) => unitAt(rates)),
    lookups,
  };
}

/** A row of a table, or the matrix that starts at it. */
type Row = { lookup: WeightLookup; row: number };

type Unit = {
  bias: Row;
  inputs: { unit: Unit; matrix: Row }[];
  /** An output is linear. Every other unit is a ReLU, which passes on only what is above 0. */
  isOutput: boolean;
};

/** One of the smallest triangles: its corners, then the middles of the sides that face them. */
type Patch = { cells: number[]; reads: Unit; rates: Unit };

type Wiring = {
  /** Each unit comes after its inputs. Those after `value` are needed only for rating moves. */
  units: Unit[];
  value: Unit;
  patches: Patch[];
};

/** How far a triangle, or a cell, is from each side of the board. */
type Place = readonly number[];

const AXES = [0, 1, 2];

/**
 * The network follows Y-reduction, by which a triangle's winner is decided by those of the three
 * triangles one size smaller inside it. On the way up, each triangle is summed up from those three,
 * until the whole board is, which gives its value. On the way down, each learns from the larger ones
 * round it what matters there, until the smallest rate their cells as moves.
 */
export function wire(size: number): Wiring {
  const units: Unit[] = [];
  const add = (bias: Row, inputs: Unit["inputs"], isOutput = false): Unit =>
    units[units.push({ bias, inputs, isOutput }) - 1]!;
  const outBias = { lookup: singleLookup("outBias"), row: 0 };
  const up = new Map<string, Unit>();
  const down = new Map<string, Unit>();
  const sides = Array.from({ length: size - SMALLEST + 1 }, (_, each) => SMALLEST + each);
  const lookupsAt = (side: number, ...names: Layered[]): WeightLookup[] =>
    names.map((name) => layeredLookup(name, side, size));
  const neighbours = (
    among: typeof up,
    place: Place,
    step: number,
    lookup: WeightLookup,
  ): Unit["inputs"] =>
    AXES.flatMap((axis) => {
      const unit = among.get(moved(place, axis, step).join());
      return unit ? [{ unit, matrix: { lookup, row: axis * CHANNELS } }] : [];
    });

  for (const side of sides) {
    const [matrices, biases] = lookupsAt(side, "up", "upBias");
    for (const place of placesOf(size, side))
      up.set(place.join(), add(biasAt(biases!, place), neighbours(up, place, 1, matrices!)));
  }

  let value: Unit | undefined;
  for (const side of sides.toReversed()) {
    const [matrices, across, biases] = lookupsAt(side, "down", "across", "downBias");
    for (const place of placesOf(size, side)) {
      const own = { unit: up.get(place.join())!, matrix: { lookup: across!, row: 0 } };
      const unit = add(biasAt(biases!, place), [own, ...neighbours(down, place, -1, matrices!)]);
      down.set(place.join(), unit);
      value ??= add(outBias, [{ unit, matrix: { lookup: singleLookup("value"), row: 0 } }], true);
    }
  }

  const moves = { lookup: singleLookup("moves"), row: 0 };
  const patches = placesOf(size, SMALLEST).map((place) => ({
    cells: cellsIn(size, place),
    reads: up.get(place.join())!,
    rates: add(
      biasAt(outBias.lookup, place),
      [{ unit: down.get(place.join())!, matrix: moves }],
      true,
    ),
  }));
  return { units, value: value!, patches };
}

/** The triangles of one side lie as the cells of a smaller board do. */
function placesOf(size: number, side: number): Place[] {
  return cellsOf(size - side + 1).map((cell) => Object.values(coordsOf(size - side + 1, cell)));
}

function moved(place: Place, axis: number, step: number): Place {
  return place.with(axis, place[axis]! + step);
}

function biasAt(lookup: WeightLookup, place: Place): Row {
  return { lookup, row: place.reduce((row, far, axis) => row + Math.min(far, 2) * 3 ** axis, 0) };
}

function cellsIn(size: number, place: Place): number[] {
  const corners = AXES.map((axis) => moved(place, axis, 2));
  const middles = AXES.map((axis) => place.map((far, each) => far + Number(each !== axis)));
  return [...corners, ...middles].map(([x, y]) => indexOf({ row: size - 1 - x!, col: y! }));
}

/** The side of the smallest triangles that the network looks at. */
export const SMALLEST = 3;
/** The largest board that the network has weights for. */
export const LARGEST = 13;

/** The weight tables of which each size of triangle has its own. */
const LAYERED = {
  up: "matrices",
  upBias: "place",
  down: "matrices",
  across: "matrix",
  downBias: "place",
} as const;
const SINGLE = { pattern: "pattern", value: "matrix", moves: "matrix", outBias: "place" } as const;

type Layered = keyof typeof LAYERED;
type Single = keyof typeof SINGLE;

/** A lookup table is the sum of some blocks of the weights, each given by where it starts. */
export type WeightLookup = { readonly shape: Shape; readonly blocks: readonly number[] };

const LEVELS = LARGEST - SMALLEST + 1;
const BLOCKS = [
  ...Object.entries(SINGLE).map(([name, shape]) => ({ name, shape, copies: 1 })),
  ...Object.entries(LAYERED).map(([name, shape]) => ({ name, shape, copies: 2 * LEVELS })),
];

function lengthOf(blocks: typeof BLOCKS): number {
  return blocks.reduce((sum, { shape, copies }) => sum + copies * tiesOf(shape).count, 0);
}

export function weightCount(): number {
  return lengthOf(BLOCKS);
}

function startOf(name: string): number {
  const place = BLOCKS.findIndex((block) => block.name === name);
  return lengthOf(BLOCKS.slice(0, place));
}

export function singleLookup(name: Single): WeightLookup {
  return { shape: SINGLE[name], blocks: [startOf(name)] };
}

/**
 * The weights of one layer, as the sum of two blocks. One is chosen by the triangles' side, and the
 * other by how much smaller than the board they are. So what is learnt on one size of board helps
 * on the others.
 */
export function layeredLookup(name: Layered, side: number, size: number): WeightLookup {
  const shape = LAYERED[name];
  const copies = [side - SMALLEST, LEVELS + size - side];
  return { shape, blocks: copies.map((copy) => startOf(name) + copy * tiesOf(shape).count) };
}
