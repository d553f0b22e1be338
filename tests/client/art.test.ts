import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { liveryOf } from "@/components/fleet/art/paint";
import { SHIP_IDS } from "@/lib/games/fleet/ships";

const TOKENS = new Map(
  Array.from(
    readFileSync("app/tokens.css", "utf8").matchAll(/--color-([\w-]+): (.+);/g),
    ([, name, value]) => [name, value],
  ),
);
const DRAWINGS = readdirSync("components", { recursive: true, encoding: "utf8" })
  .filter((path) => /(?:^|[/\\])art[/\\].+\.tsx?$/.test(path))
  .map((path) => readFileSync(`components/${path}`, "utf8"))
  .join("\n");

const named = (pattern) => Array.from(DRAWINGS.matchAll(pattern), ([, name]) => name);

test("every colour in the art is a token that exists", () => {
  const used = [/var\(--color-([\w-]+)\)/g, /\b(?:fill|stroke|bg)-([\w-]+)/g].flatMap(named);
  expect(used).toEqual(expect.arrayContaining(["duck-bill", "walnut-deep"]));
  expect(used.filter((name) => name !== "none" && !TOKENS.has(name))).toEqual([]);
  expect(named(/(#[\da-f]{3,8}\b|\b(?:rgb|hsl|oklch)a?\()/gi)).toEqual([]);
  expect(named(/\b(?:fill|stroke)="(?!none|currentColor)([^"]+)"/g)).toEqual([]);
});

test("each ship has a token of its own colour", () => {
  const colours = SHIP_IDS.flatMap(
    (id) => TOKENS.get(liveryOf(id).colour.slice("var(--color-".length, -1)) ?? [],
  );
  expect(new Set(colours).size).toBe(SHIP_IDS.length);
});
