import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { headingOf, readBackup } from "@/lib/server/backup/format";
import { readMigrations } from "@/lib/server/backup/migrations";
import { scratch } from "../backup/sites";
import { mutated, mutation, runs } from "./junk";

const levels = readMigrations();
const { tag, tables } = levels.at(-1);
const HEADER = {
  ...{ sobremesa: "backup", format: 1, migration: tag },
  ...{ madeAt: "2030-01-01T12:00:00.000Z", signing: null, roomsInRedis: false },
};
const LINES = [
  JSON.stringify(HEADER),
  ...tables.flatMap((table) => [
    headingOf(table),
    JSON.stringify(table.columns.map(({ name }) => name)),
  ]),
  JSON.stringify({ rows: tables.length }),
];
const packed = (lines) => gzipSync(lines.map((line) => `${line}\n`).join(""));
const SOUND = packed(LINES);
const REFUSAL = /backup (is damaged or cut short|is not a Sobremesa backup|is from a newer)/;

/** Gives the rows that a file would load, or else why it is refused. */
function reader() {
  const file = join(scratch(), "backup");
  return (bytes) => {
    writeFileSync(file, bytes);
    const rows = [];
    const loader = { begin() {}, load: (batch) => void rows.push(...JSON.parse(batch.rows)) };
    return readBackup(file, levels, loader).then(
      () => rows,
      ({ message }) => message,
    );
  };
}

const anywhere = fc.noBias(fc.nat(SOUND.length - 1));

test("a backup that is cut anywhere, or has lost or doubled a line, is refused", async () => {
  const read = reader();
  const line = fc.nat(LINES.length - 1);
  const files = fc.oneof(
    anywhere.map((end) => SOUND.subarray(0, end)),
    line.map((index) => packed(LINES.toSpliced(index, 1))),
    line.map((index) => packed(LINES.toSpliced(index, 0, LINES[index]))),
    fc.uint8Array(),
  );
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => void expect(await read(bytes)).toMatch(REFUSAL)),
    runs(100),
  );
});

test("a backup with a bit flipped is refused, or gives the very same rows", async () => {
  const read = reader();
  const rows = await read(SOUND);
  expect(rows).toHaveLength(tables.length);
  await fc.assert(
    fc.asyncProperty(anywhere, fc.nat(7), async (at, bit) => {
      const got = await read(SOUND.with(at, SOUND[at] ^ (1 << bit)));
      expect(got).toEqual(Array.isArray(got) ? rows : expect.stringMatching(REFUSAL));
    }),
    runs(100),
  );
});

test("a backup with any field changed is refused, or gives only texts and nulls", async () => {
  const read = reader();
  await fc.assert(
    fc.asyncProperty(fc.nat(LINES.length - 1), mutation, async (index, change) => {
      const got = await read(packed(LINES.with(index, mutated(JSON.parse(LINES[index]), change))));
      if (!Array.isArray(got)) expect(got).toMatch(REFUSAL);
      else
        expect(got.flat().filter((each) => each !== null && typeof each !== "string")).toEqual([]);
    }),
    runs(100),
  );
});

test.each([
  [{ format: 2, migration: undefined }, "newer release of Sobremesa (format 2)"],
  [{ migration: "9999_later" }, "newer release of Sobremesa (migration 9999_later)"],
])("a backup with %j is said to be newer", async (changes, message) => {
  const lines = LINES.with(0, JSON.stringify({ ...HEADER, ...changes }));
  expect(await reader()(packed(lines))).toContain(message);
});
