import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import manifest from "@/package.json";

const MANUALS = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", "CHANGELOG.md", ...MANUALS];
/** npm runs these by itself, or by a word of its own. */
const LIFECYCLE = ["start", "test", "prepare", "postpack"];

const read = (page: string): string => readFileSync(page, "utf8");
const proseOf = (page: string): string => read(page).replace(/^```[^]*?^```/gm, "");
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  return captured(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): { file: string; anchor?: string }[] {
  return captured(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { file: path ? join(dirname(page), path) : page, anchor };
  });
}

const scriptsOf = (page: string): string[] => captured(read(page), /npm\s+run\s+(?:-s )?([\w:]+)/g);

test.each(PAGES)("%s names only files, headings and scripts that exist", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(scriptsOf(page)));
});

test("the README's table has every manual, once", () => {
  const table = read("README.md").split("\n## Docs\n")[1];
  expect(captured(table, /^\|.*\]\((.+?)\)/gm).sort()).toEqual(MANUALS.toSorted());
});

test("the development manual has every script", () => {
  const listed = [...LIFECYCLE, ...scriptsOf("docs/maintaining/development.md")];
  expect(Object.keys(manifest.scripts).filter((name) => !listed.includes(name))).toEqual([]);
});
