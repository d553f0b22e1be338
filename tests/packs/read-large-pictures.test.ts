import { expect, test } from "vitest";
import { MB, PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import { PICTURE_LIMITS } from "@/lib/questions/packs/pictures";
import { readPack } from "@/lib/questions/packs/read";
import { writeJson } from "@/lib/questions/packs/write";
import { illustrated, inline, png } from "../support/pictures";
import { range } from "../support/sites";
import { workbook } from "./files";

const onServer = (file) => readPack(file, "en");
const inBrowser = (file) => readPack(file, "en", {}, PICTURE_LIMITS.fileBytes);

/** A workbook that shows one picture on each of its rows. */
function showing(picture, count, answer = "A") {
  const rows = range(count).map((n) => [`Is it ${n}?`, "Yes", "No", answer]);
  const anchor = (n) =>
    `<oneCellAnchor><from><col>4</col><row>${n + 1}</row></from><pic><blip r:embed="p"/></pic></oneCellAnchor>`;
  const parts = {
    "xl/worksheets/_rels/sheet0.xml.rels": `<R><R Id="d" Type="a/drawing" Target="../drawings/d.xml"/></R>`,
    "xl/drawings/d.xml": `<wsDr>${range(count).map(anchor).join("")}</wsDr>`,
    "xl/drawings/_rels/d.xml.rels": `<R><R Id="p" Target="../media/a.png"/></R>`,
    "xl/media/a.png": picture,
  };
  return workbook({ rows: [["Question", "Option A", "Option B", "Correct"], ...rows] }, { parts });
}

test.each([
  ["are read", "A"],
  ["have no answer", ""],
])("a small file that repeats a picture on rows that %s makes no large reply", (_, answer) => {
  const file = showing(png(0, { bytes: MB }), 4, answer);
  expect(onServer(file)).toMatchObject({ detail: expect.stringMatching(/pictures.* 4 MB/) });
  expect(inBrowser(file).ok).toBe(true);
});

test("in a browser, only pictures may take a file past the usual limit", () => {
  const large = png(0, { bytes: PACK_LIMITS.unpackedBytes + 1 });
  expect(onServer(showing(large, 1)).detail).toContain("20 MB");
  const [{ picture }] = inBrowser(showing(large, 1)).value.questions;
  expect(picture.url === inline(large)).toBe(true);
  const padded = workbook({ rows: [["?"]] }, { parts: { "xl/padding.xml": large } });
  expect(inBrowser(padded).detail).toContain("20 MB");
  const wordy = Buffer.alloc(PACK_LIMITS.unpackedBytes + 1, "Yes?{T}\n\n");
  expect(inBrowser(wordy).detail).toContain("20 MB of text");
});

test("a JSON export with large pictures reads back whole", () => {
  const urls = range(3).map((n) => inline(png(n, { bytes: PICTURE_LIMITS.bytes })));
  const pack = { name: "Dots", questions: illustrated(...urls) };
  expect(inBrowser(Buffer.from(writeJson(pack))).value).toMatchObject({ ...pack, notes: [] });
});
