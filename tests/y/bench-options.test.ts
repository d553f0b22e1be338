import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod";
import { count, outputFile, readCommandLine } from "@/bench/y/options";

const SHAPE = {
  games: count.default(500),
  fresh: z.boolean().default(false),
  send: z.array(z.string()).default([]),
  out: outputFile.optional(),
};

function read(args) {
  const said = [];
  const statuses = [];
  vi.spyOn(process, "argv", "get").mockReturnValue(["node", "bench.ts", ...args]);
  vi.spyOn(process, "exit").mockImplementation((status) => statuses.push(status));
  for (const way of ["log", "error"])
    vi.spyOn(console, way).mockImplementation((text) => said.push(text));
  return { ...readCommandLine("Usage", SHAPE), said: said[0], status: statuses[0] };
}

afterEach(() => vi.restoreAllMocks());

test("a benchmark's options may be numbers, switches or lists", () => {
  const { options, status } = read(["--fresh", "--send", "a", "--send", "b -c", "--out", "w.json"]);
  expect(options).toEqual({ games: 500, fresh: true, send: ["a", "b -c"], out: "w.json" });
  expect(status).toBeUndefined();
});

test("--help gives the usage, and is no error", () => {
  expect(read(["--help"])).toMatchObject({ said: "Usage", status: 0 });
});

test.each([
  [["--games"], "--games"],
  [["--games", "0"], "--games"],
  [["--gmes", "3"], "--gmes"],
  [["3"], "'3'"],
  [["--out", "no-such-folder/w.json"], "--out: must be a file"],
  [["--out", "lib"], "--out: must be a file"],
])("%j is refused before any work", (args, complaint) => {
  expect(read(args)).toMatchObject({ said: expect.stringContaining(complaint), status: 1 });
});
