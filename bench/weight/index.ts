import { inBrowser } from "../browser";
import { PAGES } from "./pages";
import { visit, type Visit } from "./visit";

const LARGEST_PAINT_MS = 2500;
const LAYOUT_SHIFT = 0.05;
/** With `--sizes`, pages load at full speed, and only their scripts are judged. */
const isTimed = !process.argv.includes("--sizes");

/** Marks a figure that is past its limit in bold, and fails the run. */
function judged(text: string, isWithin: boolean): string {
  if (!isWithin) process.exitCode = 1;
  return isWithin ? text : `**${text}**`;
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

function timings({ largestPaintMs, readyMs, layoutShift }: Visit): string[] {
  return [
    judged(seconds(largestPaintMs), largestPaintMs <= LARGEST_PAINT_MS),
    seconds(readyMs),
    judged(layoutShift.toFixed(3), layoutShift < LAYOUT_SHIFT),
  ];
}

await inBrowser(async (browser, url) => {
  console.log(
    "| Page | Scripts | Of which its worker's | Largest paint | Ready | Layout shift | Foreign |",
  );
  console.log("|---|---|---|---|---|---|---|");
  for (const page of PAGES) {
    const seen = await visit(browser, url, page, isTimed);
    if (page.games.some((game) => !seen.owners.includes(game)))
      throw new Error(`${page.name}: the search for games' code missed even its own`);
    const foreign = [
      ...seen.owners.filter((owner) => !page.games.includes(owner)),
      ...seen.otherHosts,
    ];
    const cells = [
      page.name,
      judged(kilobytes(seen.scriptBytes), seen.scriptBytes <= 1000 * page.limit),
      seen.workerBytes > 0 ? kilobytes(seen.workerBytes) : "",
      ...(isTimed ? timings(seen) : ["", "", ""]),
      judged(foreign.join(", ") || "Nothing", foreign.length === 0),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
});
