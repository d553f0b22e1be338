import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { memoised } from "@/lib/server/once";

function heapInUse() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

test("remembering a part of a long header does not keep the whole header", () => {
  const [count, length] = [1000, 50_000];
  let computed = 0;
  const read = memoised((text) => ({ text, order: computed++ }));
  const endOf = (number) => Buffer.alloc(length, `${number},`).toString().slice(-40);
  const before = heapInUse();
  for (let number = 0; number < count; number++) read(endOf(number));
  expect(heapInUse() - before).toBeLessThan((count * length) / 10);
  expect(read(endOf(0)).order).toBe(0);
});
