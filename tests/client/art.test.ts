import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const TOKENS = new Set(readFileSync("app/tokens.css", "utf8").match(/(?<=--color-)[\w-]+(?=:)/g));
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
