import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeAtomically } from "@/lib/server/backup/file";
import { scratch } from "./sites";

async function* text() {
  yield "a line\n";
}

/** Ends a backup with that signal while it writes. */
async function interrupt(file, signal) {
  const script = `const { writeAtomically } = await import("./lib/server/backup/file.ts");
    async function* text() {
      console.log("writing");
      yield* process.stdin;
    }
    await writeAtomically(process.argv[1], text(), false);`;
  const flags = ["--import", "tsx", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "-e", script, file]);
  await once(child.stdout, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
}

test("a backup that is interrupted leaves nothing", async () => {
  const folder = scratch();
  await interrupt(join(folder, "site"), "SIGINT");
  expect(fs.readdirSync(folder)).toEqual([]);
});

test("what a killed backup leaves is removed by the next of that name, and nothing else is", async () => {
  const folder = scratch();
  await interrupt(join(folder, "site"), "SIGKILL");
  expect(fs.readdirSync(folder)).toHaveLength(1);
  fs.writeFileSync(join(folder, "other.0123abcd.partial"), "");
  await writeAtomically(join(folder, "site"), text(), false);
  expect(fs.readdirSync(folder).sort()).toEqual(["other.0123abcd.partial", "site"]);
});

test("a backup's name is flushed, as well as its contents", async () => {
  const folder = scratch();
  const flushed = [];
  const flush = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    flushed.push([fs.fstatSync(descriptor).ino, fs.existsSync(join(folder, "site"))]);
  });
  onTestFinished(() => flush.mockRestore());
  await writeAtomically(join(folder, "site"), text(), false);
  expect(flushed).toContainEqual([fs.statSync(folder).ino, true]);
});
