import { inBrowser } from "../browser";
import { PAGES } from "./pages";
import { visit } from "./visit";

const LARGEST_PAINT_MS = 2500;
const LAYOUT_SHIFT = 0.05;

function judged(text: string, isWithin: boolean): string {
  if (!isWithin) process.exitCode = 1;
  return isWithin ? text : `**${text}**`;
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

await inBrowser(async (browser, url) => {
  console.log(
    "| Page | Scripts | Of which its worker's | Largest paint | Ready | Layout shift | Foreign |",
  );
  console.log("|---|---|---|---|---|---|---|");
  for (const page of PAGES) {
    const seen = await visit(browser, url, page);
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
      judged(seconds(seen.largestPaintMs), seen.largestPaintMs <= LARGEST_PAINT_MS),
      seconds(seen.readyMs),
      judged(seen.layoutShift.toFixed(3), seen.layoutShift < LAYOUT_SHIFT),
      judged(foreign.join(", ") || "Nothing", foreign.length === 0),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
});
