import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { png } from "../support/pictures";

const PASSWORD = "tres patos en remojo";

/** A running site, whose instances take its requests in turn. */
export function siteAt(...urls: string[]) {
  let turn = 0;
  async function get(path: string, init?: RequestInit) {
    const response = await fetch(urls[turn++ % urls.length] + path, init);
    if (!response.ok) assert.fail(`${path} answered ${response.status} ${await response.text()}`);
    return response;
  }
  async function api(path: string, { body = undefined, token = "" } = {}) {
    const response = await get(`/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
    });
    return response.status === 204 ? {} : response.json();
  }
  return { get, api };
}

/** Pages, with every file that they name. */
async function checkPages({ get }) {
  for (const path of ["/", "/solo/fleet", "/api/docs"]) {
    const page = await (await get(path)).text();
    const files = new Set(page.match(/(?<=(src|href)=")\/[^"]+\.(js|css|woff2|svg|png)(?=["?])/g));
    assert.ok(files.size >= 2, `${path} names no script or style`);
    for (const file of files) assert.notEqual(await (await get(file)).text(), "", file);
  }
  assert.match(await (await get("/_next/static/service-worker/sw.js")).text(), /^self\.release=/);
  assert.ok((await (await get("/api/openapi.json")).json()).paths["/api/room/act"]);
  for (const bot of ["random-bot", "gtp-bot"]) {
    assert.match(await (await get(`/examples/${bot}.mjs`)).text(), /\/api\//);
  }
}

/** `readMail` gives every email sent so far, oldest first. */
export async function enter({ api }, readMail, route: string, details: { email: string }) {
  const asked = await api(`account/${route}`, { body: { ...details, password: PASSWORD } });
  const mail = readMail();
  const [code] = /^\d{6}(?=\r?$)/m.exec(mail.slice(mail.lastIndexOf(`To: ${details.email}`)));
  const { token, player } = await api("account/verify", { body: { ...asked, code } });
  assert.equal(player.kind, "account");
  return { token, id: player.id, email: details.email };
}

function register(site, readMail) {
  const word = randomUUID().slice(0, 8);
  return enter(site, readMail, "register", { email: `${word}@example.com`, name: `Ana ${word}` });
}

/** A whole game of Y against the strongest level, which searches in a worker. Gives its id. */
async function playEngine({ api }, token: string) {
  const body = { game: "y", rules: { size: 5, swap: false }, computers: ["max"] };
  let { view } = await api("room/create?legal=1", { body, token });
  const { code } = view;
  while (!view.outcome) {
    const [action] = view.legal;
    const path = action ? "room/act?" : `room/state?code=${code}&since=${view.version}&wait=25&`;
    ({ view } = await api(`${path}legal=1`, { body: action && { code, action }, token }));
    assert.ok(view, "The engine did not move");
  }
  assert.equal(view.outcome.reason, "connection");
  return view.matchId;
}

/** A picture comes back byte for byte, and nothing on the way makes it uncacheable. */
async function checkPicture({ get }, token: string) {
  const body = png(0xff00ff, { bytes: 300_000 });
  const headers = { authorization: `Bearer ${token}` };
  const { picture } = await (await get("/api/pictures", { method: "POST", headers, body })).json();
  const served = await get(picture.url);
  assert.equal(served.headers.get("content-type"), "image/png");
  assert.match(served.headers.get("cache-control"), /^public, .*immutable/);
  assert.ok(body.equals(await served.arrayBuffer().then(Buffer.from)));
}

/** What any deployment must do. Gives the account and the match that it leaves there. */
export async function smoke(site, readMail) {
  const health = await site.api("health");
  assert.deepEqual([health.multiplayer, health.database], ["ready", "ready"]);
  await checkPages(site);
  const account = await register(site, readMail);
  await checkPicture(site, account.token);
  return { ...account, matchId: await playEngine(site, account.token) };
}
