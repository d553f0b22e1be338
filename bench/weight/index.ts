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

await inBrowser(async (browser, url) => {
  console.log("| Page | Scripts | Its worker's | Largest paint | Layout shift | Other hosts |");
  console.log("|---|---|---|---|---|---|");
  for (const page of PAGES) {
    const seen = await visit(browser, url, page);
    const cells = [
      page.name,
      judged(kilobytes(seen.scriptBytes), seen.scriptBytes <= 1000 * page.limit),
      seen.workerBytes > 0 ? kilobytes(seen.workerBytes) : "",
      judged(
        `${(seen.largestPaintMs / 1000).toFixed(1)} s`,
        seen.largestPaintMs <= LARGEST_PAINT_MS,
      ),
      judged(seen.layoutShift.toFixed(3), seen.layoutShift < LAYOUT_SHIFT),
      judged(seen.otherHosts.join(", ") || "None", seen.otherHosts.length === 0),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
});
