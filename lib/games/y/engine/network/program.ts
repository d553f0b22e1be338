import { CHANNELS, tiesOf } from "./symmetry";
import { singleTable, type Table } from "./tables";
import { wire, type Row, type Unit } from "./wiring";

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
  /** The patches have the first records. For each: its six cells, and the unit that rates them. */
  readonly patchCells: Uint8Array;
  readonly ratingUnits: Int32Array;
  readonly tables: ReadonlyMap<Table, number>;
};

/** Writes the records for a board of that size, and leaves room for the units and the tables. */
export function writeProgram(size: number, words: Int32Array): Program {
  const { units, value, patches } = wire(size);
  // The memory starts with zeros, which serve as the second bias of a unit that has only one.
  const start = CHANNELS;
  const end = start + RECORD * units.length;
  const addresses = new Map(units.map((unit, index) => [unit, end + UNIT * index]));
  const unitAt = (unit: Unit): number => addresses.get(unit)!;

  const tables = new Map<Table, number>();
  let free = RECORD * Math.ceil((end + UNIT * units.length) / RECORD);
  const rowAt = ({ table, row }: Row): number => {
    if (!tables.has(table)) {
      tables.set(table, free);
      free += tiesOf(table.shape).weightOf.length;
    }
    return tables.get(table)! + CHANNELS * row;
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
    patterns: rowAt({ table: singleTable("pattern"), row: 0 }),
    patchCells: Uint8Array.from(patches.flatMap(({ cells }) => cells)),
    ratingUnits: Int32Array.from(patches, ({ rates }) => unitAt(rates)),
    tables,
  };
}
