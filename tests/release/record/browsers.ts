import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { cellAt, nameOf } from "../../../lib/games/y/board";
import { mainLine } from "../../../lib/games/y/puzzles/solution";
import { readPuzzle } from "../../../lib/games/y/puzzles/puzzle";
import config from "../../../playwright.config";
import { button, heading, open, post } from "../../e2e/support/app";
import { fire, layoutOf } from "../../e2e/support/fleet";
import { options, question } from "../../e2e/support/versus";
import { cell, dispatch, importText, place, stonesOf } from "../../e2e/support/y";
import { chartsOf } from "../screens";
import { QUESTIONS } from "./people";

const DAY_MS = 86_400_000;
const PUZZLES = JSON.parse(readFileSync("lib/games/y/puzzles/set.json", "utf8"));
const PASSWORD = "tres patos en remojo";

/** Three people's browsers: a guest's, an account's, and one that waits for a mailed code. */
export class Browsers {
  /** What the screens showed, which a later release must show too. */
  seen = {};
  private browser;
  private pages = {};

  /** `site` has the running server's `url`, its `now()`, and `mailedCode(email)`. */
  constructor(
    private site,
    private exportsFolder,
  ) {}

  private async pageOf(who) {
    this.browser ??= await chromium.launch(config.use.launchOptions);
    const { launchOptions, screenshot, actionTimeout, ...phone } = config.use;
    this.pages[who] ??= await this.browser.newPage({
      ...phone,
      baseURL: this.site.url,
      locale: who === "guest" ? "es-ES" : "en-GB",
      reducedMotion: "reduce",
    });
    await this.pages[who].clock.setSystemTime(this.site.now());
    return this.pages[who];
  }

  private async solvePuzzle(page) {
    const day = Math.floor(this.site.now() / DAY_MS);
    const { position } = readPuzzle(PUZZLES[(day + 3) % PUZZLES.length]);
    const line = mainLine(position).map((index) => nameOf(position.size, cellAt(index)));
    await open(page, "/daily/y");
    for (let ply = 0; ply < line.length; ply += 2) {
      await cell(page, line[ply]).tap();
      if (line[ply + 1]) await expect(dispatch(page)).toContainText(`answers ${line[ply + 1]}`);
    }
    await expect(heading(page, "Solved!")).toBeVisible();
  }

  private async download(page, label, name) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    const saved = name + extname(file.suggestedFilename());
    await file.saveAs(join(this.exportsFolder, saved));
    return saved;
  }

  private async stones(page) {
    return { blue: await stonesOf(page, "Blue"), red: await stonesOf(page, "Red") };
  }

  private async exportY(page, name) {
    // The screen of a variant loads on demand, and until then there is no board to read.
    await expect.poll(() => stonesOf(page, "Blue")).not.toEqual([]);
    const stones = await this.stones(page);
    await button(page, "Export").click();
    const files = [await this.download(page, "Download", name)];
    await page.getByRole("radio", { name: "Position (YEN)" }).check();
    files.push(await this.download(page, "Download", name));
    await button(page, "Close").click();
    (this.seen.exports ??= []).push(...files.map((file) => ({ file, ...stones })));
  }

  private async register(page, name, email) {
    await open(page, "/register");
    await page.getByLabel("Your name", { exact: true }).fill(name);
    await page.getByLabel("Email", { exact: true }).fill(email);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await page.keyboard.press("Enter");
    await expect(heading(page, "Check your email")).toBeVisible();
    return this.site.mailedCode(email);
  }

  /** Removes a saved question, adds one, and leaves another half typed. */
  private async draftPack(page) {
    const { pack } = await post(page, "packs", { name: "Año 8", questions: QUESTIONS });
    await open(page, `/packs/${pack.id}?tab=questions`);
    await button(page, "Remove question 1").click();
    await button(page, "Add a question").click();
    await page.getByRole("textbox", { name: "Question" }).fill("How many legs has a spider?");
    await page.getByRole("radio", { name: "A number" }).check();
    await page.getByLabel("Answer", { exact: true }).fill("8");
    await button(page, "Done").click();
    await button(page, "Add a question").click();
    await page.getByRole("textbox", { name: "Question" }).fill("Half typed, ¿sí");
    return pack.id;
  }

  async firstDay() {
    const page = await this.pageOf("guest");
    page.on("dialog", (leaving) => leaving.accept());
    await open(page, "/");
    await button(page, "English").click();
    await open(page, "/settings");
    await page.getByLabel("Your name").fill("Gala Ñ");
    for (const name of ["Dark", "Instant"]) await page.getByRole("radio", { name }).check();
    await page.getByRole("switch", { name: "Sound" }).click();
    await page.getByRole("switch", { name: "Ships may touch" }).click();
    await this.solvePuzzle(page);

    await open(page, "/solo/fleet");
    await button(page, "Resign").click();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await expect(page.getByRole("link", { name: "Watch the replay" })).toBeVisible();
    await button(page, "Play again").tap();

    const { matchId } = await post(page, "game/daily/start", {});
    let asked = (await (await page.request.get(`/api/game/${matchId}/summary`)).json()).question;
    while (asked) {
      const given = asked.options ? { selectedOptionId: asked.options[0].id } : { userValue: 100 };
      const answer = { matchId, questionId: asked.id, ...given };
      asked = (await post(page, "game/daily/answer", answer)).nextQuestion;
    }
    await open(page, "/daily/versus");
    await expect(button(page, "Share your result")).toBeVisible();

    const other = await this.pageOf("exporter");
    const games = {
      swap: '[Size "4"] [Blue "Ana \\"la Roja\\""] [Red "Íñigo"] 1. b2 swap 2. a1 c1',
      finished: '[Size "3"] 1. b1 swap 2. a2 b2 3. a1 a3',
      dice: '[Size "5"] [Variant "dice"] 1. (2) a1 c1 2. (3) a3',
      holey: '[Size "4"] [Variant "holey"] [Layout "./.H/B../..R."] 1. a1',
      tabu: '[Size "5"] [Variant "tabu"] 1. a1 c3',
    };
    for (const [name, text] of Object.entries(games)) {
      await open(other, "/pass/y");
      await importText(other, text);
      await expect(other.getByRole("dialog")).toHaveCount(0);
      await this.exportY(other, name);
      await other.evaluate(() => localStorage.clear());
    }
    await post(other, "guest", {});
    const { pack } = await post(other, "packs", { name: "Año 7", questions: QUESTIONS });
    await open(other, `/packs/${pack.id}`);
    for (const kind of ["CSV", "JSON"]) await this.download(other, `Export ${kind}`, "pack");
    await other.close();
    delete this.pages.exporter;
    // Or the pages would go on calling a server that is about to stop.
    await page.goto("about:blank");
  }

  async secondDay() {
    const { seen } = this;
    const page = await this.pageOf("guest");
    await this.solvePuzzle(page);

    await open(page, "/solo/y");
    await place(page, "a1");
    await expect(dispatch(page)).toContainText("The computer played");
    seen.soloY = await this.stones(page);

    await open(page, "/solo/fleet");
    await button(page, "Ready").tap();
    await fire(page, "A1", "C3", "E5", "G7");
    await expect(page.locator('[role=grid] button[aria-disabled="false"]').first()).toBeVisible();
    seen.soloFleet = await chartsOf(page);

    await open(page, "/versus/survival");
    await options(page).first().tap();
    await button(page, "Next").tap();
    await expect(page.getByText("Question 2")).toBeVisible();
    seen.survival = await question(page).textContent();

    seen.guestsPack = await this.draftPack(page);
    await open(page, "/packs/new");
    await button(page, "Add a question").click();
    await page.getByRole("textbox", { name: "Question" }).fill("The first of a new pack");

    // A game that ends while the server cannot be reached waits in the browser.
    await page.route("**/api/me/upload", (route) => route.abort());
    await open(page, "/pass/y");
    await place(page, "c3");
    await button(page, "Resign").click();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await button(page, "Play again").tap();
    await place(page, "b2");
    await button(page, "Swap").tap();
    await place(page, "d4");
    seen.passY = await this.stones(page);

    const account = await this.pageOf("account");
    const code = await this.register(account, "Olga", "olga@example.com");
    await account.getByLabel("6-digit code", { exact: true }).fill(code);
    await expect(account).not.toHaveURL(/register/);
    seen.accountsPack = await this.draftPack(account);

    seen.room = (await post(page, "room/create", { game: "fleet" })).code;
    await post(account, "room/join", { code: seen.room });
    await open(page, `/r/${seen.room}`);
    seen.fleetDraft = await layoutOf(page);

    seen.mailedCode = await this.register(await this.pageOf("waiting"), "Pau", "pau@example.com");
  }

  /** Closes them, and gives what each had stored. */
  async close() {
    const stored = {};
    for (const [who, page] of Object.entries(this.pages)) {
      const storage = await page.evaluate(() => ({
        localStorage: { ...localStorage },
        sessionStorage: { ...sessionStorage },
      }));
      stored[who] = { cookies: await page.context().cookies(), ...storage };
    }
    await this.browser.close();
    return stored;
  }
}
