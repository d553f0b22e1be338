import { expect, type APIRequestContext, type Page } from "@playwright/test";
import { cellName } from "@/components/fleet/board/Chart";
import { cellsOf, type Placement } from "@/lib/games/fleet/placement";
import { EAST, WEST } from "../../support/fleets";
import { button, open, post } from "./app";

export function ship(page: Page, name: string) {
  return page.getByRole("button", { name: new RegExp(`^${name}, `) });
}

/** Where each ship of the draft lies, as a screen reader is told. */
export async function layoutOf(page: Page) {
  const ships = page.getByRole("group", { name: "Your fleet" }).getByRole("button");
  await expect(ships).toHaveCount(5);
  return ships.evaluateAll((all) => all.map((each) => each.ariaLabel));
}

/** Replaces the random layout that placing starts from. */
export async function startFrom(page: Page, fleet: Placement[]) {
  const draftKey = () => Object.keys(sessionStorage).find((key) => key.includes("fleet-draft"));
  const key = await (await page.waitForFunction(draftKey)).jsonValue();
  await page.evaluate(
    ([key, text]) => sessionStorage.setItem(key, text),
    [key, JSON.stringify(fleet)],
  );
  await page.reload();
  await expect(button(page, "Ready")).toBeEnabled();
}

/** A square of the rival's chart. */
export function square(page: Page, name: string) {
  return page.locator(`[role=grid] button[aria-label^="${name},"]`);
}

export function squaresUnder(fleet: Placement[]) {
  return fleet.flatMap(cellsOf).map(cellName);
}

/** Taps each square when it may be fired at, and waits for the answer. */
export async function fire(page: Page, ...names: string[]) {
  for (const name of names) {
    const target = square(page, name).and(page.locator('[aria-label$="not fired at"]'));
    await target.tap();
    await expect(target).toHaveCount(0);
  }
}

/** Seats this window first, against a rival who has placed `EAST` and has no window open. */
export async function meetRival(page: Page, rival: APIRequestContext, rules = {}, name = "Bruno") {
  const { code } = await post(page, "room/create", { name: "Ana", rules });
  async function send(path: string, data: object) {
    await expect(await rival.post(`/api/room/${path}`, { data: { code, ...data } })).toBeOK();
  }
  await send("join", { name });
  await send("place", { placements: EAST });
  await open(page, `/r/${code}`);
  return {
    code,
    async begin() {
      await post(page, "room/place", { code, placements: WEST });
      await expect(page.getByRole("grid")).toBeVisible();
    },
    rivalFires: (row: number, col: number) => send("shoot", { cell: { row, col } }),
    rivalSends: (action: object) => send("act", { action }),
    rivalResigns: () => send("act", { action: { type: "resign" } }),
  };
}
