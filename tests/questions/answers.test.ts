import { STATUS_CODES } from "node:http";
import { createContext, runInContext } from "node:vm";
import { afterAll, describe, expect, test } from "vitest";
import { scratchFolder } from "@/bench/rooms/scratch";
import { TEMPLATES } from "@/lib/questions/technical";
import { emptyCluster } from "../support/storage";

/* The committed questions are run again here, with none of the builder's code. */

const folder = scratchFolder();
const database = await emptyCluster(folder.path);
afterAll(() => database.close().finally(folder.remove));

const ONLY_THE_FIRST = [true, false, false, false];
const printed = [];
const timers = [];
const context = createContext({
  console: { log: (value) => printed.push(value) },
  setTimeout: (callback) => timers.push(callback),
  ...{ queueMicrotask, URL, URLSearchParams, TextEncoder, btoa, structuredClone },
});

/** In a block, so that its names do not outlive it. */
const valueOf = (code) => runInContext(`{ ${code}\n}`, context);

/** Tells whether an option, as it is shown, is what some JavaScript gives. */
async function javascript(code, { program }) {
  const value = valueOf(code);
  if (code.includes("console.log")) {
    await new Promise(setImmediate);
    for (const timer of timers.splice(0)) timer();
    const output = printed.splice(0).join(" ");
    return (option) => option === output;
  }
  if (program) return (option) => option === String(value);
  const same = (a, b) =>
    Array.isArray(a) && Array.isArray(b)
      ? a.length === b.length && a.every((item, at) => same(item, b[at]))
      : Object.is(a, b);
  return (option) => same(valueOf(option), value);
}

async function sql(code, { tables }) {
  const literal = (cell) => (typeof cell === "string" ? `'${cell}'` : `${cell}::int`);
  const creations = tables.map(({ name, columns, rows }) => {
    const tuples = rows.map((row) => `(${row.map(literal)})`);
    return `CREATE TEMP TABLE ${name} (${columns}) ON COMMIT DROP AS VALUES ${tuples};`;
  });
  const { rows } = (await database.exec(creations.join("") + code)).at(-1);
  const result = rows.flatMap(Object.values).map((cell) => String(cell).replace(/\.0+$/, ""));
  return (option) => option === result.join(", ");
}

async function verdicts({ proof, language }, instance) {
  const { options, values, snippet, program = snippet } = instance;
  const run = language === "sql" ? sql : javascript;
  if (proof === "result") return options.map(await run(program, instance));
  if (proof !== "gap") {
    return options.map((option) => valueOf(snippet).test(option) === (proof === "match"));
  }
  const found = [];
  for (const option of options) {
    const gives = await run(program.split("___").join(option), instance);
    found.push(gives(values.goal));
  }
  return found;
}

describe("running the code again gives the right option and none of the wrong ones", () => {
  const runnable = TEMPLATES.filter(({ proof }) => proof !== "source");

  test.each(runnable)("$topic: $id", async (template) => {
    for (const instance of template.instances) {
      expect(await verdicts(template, instance), JSON.stringify(instance)).toEqual(ONLY_THE_FIRST);
    }
  });
});

const address = (text) => text.split(".").reduce((all, byte) => all * 256 + Number(byte), 0);

/** Second opinions on the answers that the builder reads from a package or from the platform. */
const ORACLES = {
  status: (option, { values }) => STATUS_CODES[option] === values.reason,
  "status-class": (option, { values }) => STATUS_CODES[option] === values.reason,
  "same-origin": (option, { snippet }) => new URL(option).origin === new URL(snippet).origin,
  "exact-float": (option) => Number.isInteger(Number(option) * 1024),
  subnet: (option, { values: { base, prefix } }) =>
    (address(option) ^ address(base)) >>> (32 - prefix) === 0,
  freshness: (option, { values }) => Number(option) === values.life - values.age,
  "version-range": (option, { values }) =>
    address(option) >= address(values.from) && address(option) < address(values.to),
};

test.each(Object.entries(ORACLES))("a second opinion agrees on %s", (id, holds) => {
  for (const instance of TEMPLATES.find((template) => template.id === id).instances) {
    expect(instance.options.map((option) => holds(option, instance))).toEqual(ONLY_THE_FIRST);
  }
});
