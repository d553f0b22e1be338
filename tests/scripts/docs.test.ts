import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import manifest from "@/package.json";

const MANUALS = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const INDEX = "docs/README.md";
const PAGES = ["README.md", "CHANGELOG.md", ...MANUALS];
/** These scripts are run without `npm run`, so the docs need not name them that way. */
const LIFECYCLE = ["start", "test", "prepare", "postpack"];

const read = (page: string): string => readFileSync(page, "utf8");
const proseOf = (page: string): string => read(page).replace(/^```[^]*?^```/gm, "");
const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

/** The anchors that GitHub makes from a page's headings. */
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

test("the index lists every other page of the docs, once", () => {
  const listed = linksOf(INDEX).map(({ file }) => file);
  expect(listed.sort()).toEqual(MANUALS.filter((page) => page !== INDEX).sort());
});

test("the development page has every script", () => {
  const listed = [...LIFECYCLE, ...scriptsOf("docs/maintaining/development.md")];
  expect(Object.keys(manifest.scripts).filter((name) => !listed.includes(name))).toEqual([]);
});
