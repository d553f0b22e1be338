import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { post } from "./app";

export const PASSWORD = "tres patos en remojo";

export function newEmail() {
  return `${randomUUID().slice(0, 8)}@example.com`;
}

/** The code in the newest email to that address. It is there by the time the server answers. */
export function mailedCode(email: string) {
  const outbox = process.env.E2E_OUTBOX;
  if (!outbox) throw new Error("With E2E_URL, set E2E_OUTBOX to that server's DATA_DIR/outbox.");
  const message = readdirSync(outbox)
    .filter((name) => name.endsWith(".eml"))
    .sort()
    .map((name) => readFileSync(join(outbox, name), "utf8"))
    .findLast((text) => text.includes(`To: ${email}`));
  return /^\d{6}(?=\r?$)/m.exec(message)[0];
}

async function enter(page: Page, route: string, data: { email: string; name?: string }) {
  const asked = await page.request.post(`/api/account/${route}`, {
    data: { password: PASSWORD, ...data },
  });
  expect(asked.status(), await asked.text()).toBe(202);
  const csrf = await (await page.request.get("/api/auth/csrf")).json();
  await page.request.post("/api/auth/callback/credentials", {
    data: { ...csrf, ...(await asked.json()), code: mailedCode(data.email) },
    headers: { "X-Auth-Return-Redirect": "1" },
  });
  const { player } = await (await page.request.get("/api/me")).json();
  expect(player?.kind).toBe("account");
  return { ...player, email: data.email };
}

/** Gives this window a new account, without its screens. */
export function signUp(page: Page, name: string) {
  return enter(page, "register", { email: newEmail(), name });
}

export function signIn(page: Page, email: string) {
  return enter(page, "login", { email });
}

/** A rated game of Y, which the second of these two resigns after a move each. */
export async function winRated(winner: Page, loser: Page) {
  const rules = { size: 9, swap: true, clock: { type: "turn", seconds: 60 } };
  const { code } = await post(winner, "room/create", { game: "y", rules });
  await post(loser, "room/join", { code });
  await post(winner, "room/act", { code, action: { type: "place", row: 0, col: 0 } });
  await post(loser, "room/act", { code, action: { type: "place", row: 1, col: 0 } });
  await post(loser, "room/act", { code, action: { type: "resign" } });
}
