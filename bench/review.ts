import type { Browser } from "@playwright/test";
import { numberedSeed, pick, seededRandom } from "../lib/games/random";
import { Engine } from "../lib/games/y/engine";
import { afterLegalMove, canSwap, legalMoves, rollIfDue, type Play } from "../lib/games/y/play";
import { emptyGame, writeGameText } from "../lib/games/y/review/game-text";
import { yRules } from "../lib/games/y/schemas";
import { VARIANTS, type Variant } from "../lib/games/y/variants";
import config from "../playwright.config";
import { inBrowser } from "./browser";

const MOVES = 40;
const LIMIT_MS = 10_000;
/** A browser reports no task shorter than this. */
const LONG_TASK_MS = 50;

type Player = "medium" | "random";
type Timing = { ms: number; longestMs: number; mistakes: number };

/** The first seeded game on size 9 that ends with its 40th move. Random play has most to examine. */
function gameOf(variant: Variant, player: Player): string {
  const engine = new Engine();
  for (let number = 0; ; number++) {
    const seed = numberedSeed(number);
    const random = seededRandom(seed);
    const record = emptyGame(yRules.parse({ variant }), random);
    let play: Play = rollIfDue(record.play, { seed, given: [] });
    while (!play.outcome) {
      const effort = { level: player, random, spent: () => 0 };
      const action =
        player === "random"
          ? pick(legalMoves(play), random)
          : engine.choose({ ...play, canSwap: canSwap(play) }, effort);
      play = rollIfDue(afterLegalMove(play, action), { seed, given: [] });
    }
    if (play.moves.length === MOVES) return writeGameText({ ...record, play });
  }
}

/** Times a review with nothing cached, from the tap on the result's link until it is complete. */
async function timeReview(browser: Browser, url: string, ygn: string): Promise<Timing> {
  const page = await browser.newPage({ viewport: config.use?.viewport, serviceWorkers: "block" });
  await page.goto(`${url}/pass/y`);
  await page.getByRole("button", { name: "Import" }).click();
  await page.getByRole("textbox").fill(ygn);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  const link = await page.getByRole("link", { name: "Review" }).elementHandle();
  const timing = await page.evaluate(async (element) => {
    const tasks: number[] = [];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    const start = performance.now();
    if (element instanceof HTMLElement) element.click();
    while (!document.body.textContent.includes("The review is ready"))
      await new Promise((resolve) => setTimeout(resolve, 20));
    return { ms: performance.now() - start, longestMs: Math.max(0, ...tasks) };
  }, link);
  const mistakes = await page.getByRole("group", { name: "mistakes" }).getByRole("button").count();
  await page.close();
  return { ...timing, mistakes };
}

const cases = [
  { variant: "classic", player: "medium" } as const,
  ...VARIANTS.map((variant) => ({ variant, player: "random" }) as const),
];
await inBrowser(async (browser, url) => {
  console.log("| Variant | Players | Time | Longest task | Moves marked |\n|---|---|---|---|---|");
  for (const { variant, player } of cases) {
    const { ms, longestMs, mistakes } = await timeReview(browser, url, gameOf(variant, player));
    const longest = longestMs ? `${longestMs} ms` : `under ${LONG_TASK_MS} ms`;
    console.log(
      `| ${variant} | ${player} | ${(ms / 1000).toFixed(1)} s | ${longest} | ${mistakes} |`,
    );
    if (ms > LIMIT_MS) process.exitCode = 1;
  }
});
