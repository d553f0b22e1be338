import { expect, onTestFinished, test } from "vitest";
import { PAGE_ORIGIN_HEADER } from "@/lib/api/constants";
import { RIVERS } from "../packs/packs";
import { listening } from "../support/listening";
import { startProxy } from "../support/proxy";
import { Site } from "../support/site";
import { embeddedStorage } from "../support/storage";
import { HOUR } from "../support/time";

const storage = embeddedStorage();
const PUBLIC_URL = "https://games.example.com";

async function behindProxy(env, added) {
  const site = new Site(storage(), { env });
  const proxy = await startProxy(await listening(site), added);
  onTestFinished(proxy.close);
  const send = (path, body, headers) =>
    fetch(`${proxy.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers,
    });
  return { site, proxy, send };
}

const pageAt = (origin) => ({ origin, [PAGE_ORIGIN_HEADER]: origin });

test.each([
  ["http://games.lan:8080", {}],
  ["https://games.example.com", {}],
  ["https://games.example.com", { "x-forwarded-proto": "https" }],
])("a page at %s, with %j added, keeps its cookie and gets links to there", async (page, added) => {
  const { send } = await behindProxy({ LAN_URL: "http://172.17.0.2:3000" }, added);
  const cookie = (await send("guest", {}, pageAt(page))).headers.get("set-cookie");
  expect(cookie.endsWith("; Secure")).toBe(page.startsWith("https:"));
  const headers = { ...pageAt(page), cookie: cookie.split(";")[0] };
  const call = async (path, body) => (await send(path, body, headers)).json();

  const { code } = await call("room/create", {});
  expect((await call(`room/invite?code=${code}`)).url).toContain(`${page}/r/${code}?key=`);
  const { pack } = await call("packs", { name: "Rivers", questions: RIVERS });
  expect((await call(`packs/${pack.id}`)).url).toBe(`${page}/p/${pack.link}`);
});

test("a program's link has the host that the proxy names", async () => {
  const added = { "x-forwarded-proto": "https", "x-forwarded-host": "games.example.com" };
  const reply = await (await behindProxy({}, added)).send("room/invite?code=ABCDE");
  expect(await reply.json()).toEqual({ url: `${PUBLIC_URL}/r/ABCDE` });
});

test("another site's page cannot use the cookie, nor be allowed to name its origin", async () => {
  const { site, proxy, send } = await behindProxy();
  const cookie = `sobremesa_guest=${(await site.guest()).token}`;
  const origin = "http://other.example";
  for (const more of [{}, { ...pageAt(origin), "sec-fetch-site": "cross-site" }]) {
    expect((await send("room/create", {}, { cookie, origin, ...more })).status).toBe(403);
  }
  const { headers } = await fetch(`${proxy.url}/api/room/create`, { method: "OPTIONS" });
  expect(headers.get("access-control-allow-headers")).not.toMatch(/sobremesa|\*/);
});

test.each([
  [{}, {}, true],
  [{ "x-forwarded-proto": "http" }, {}, true],
  [{}, pageAt(PUBLIC_URL), true],
  [{}, pageAt("http://games.example.com"), true],
  [{}, pageAt("http://192.168.1.5:3000"), false],
])("under an https PUBLIC_URL, with %j added to %j, Secure is %s", async (added, sent, secure) => {
  const reply = await (await behindProxy({ PUBLIC_URL }, added)).send("guest", {}, sent);
  expect(reply.headers.get("set-cookie").endsWith("; Secure")).toBe(secure);
});

test.each([
  [{}, { "x-forwarded-for": "198.51.100.7" }, {}, ["TRUST_PROXY"]],
  [{}, { forwarded: "for=198.51.100.7" }, {}, ["TRUST_PROXY"]],
  [{}, {}, pageAt("http://games.lan"), ["TRUST_PROXY"]],
  [{ TRUST_PROXY: "1" }, { "x-forwarded-for": "198.51.100.7" }, {}, []],
])("with %j, %j added to %j, health asked directly names %j", async (env, added, sent, named) => {
  const { site, send } = await behindProxy(env, added);
  const missing = async () =>
    ((await site.request("/api/health")).missing ?? []).map(({ setting }) => setting);
  await site.request("/api/guest", { headers: pageAt("http://localhost:3000") });
  expect(await missing()).toEqual([]);
  for (const path of ["guest", "room/create"]) await send(path, {}, sent);
  expect(await missing()).toEqual(named);
  expect(site.logged.map(({ setting }) => setting)).toEqual(named);
  site.time.pass(24 * HOUR);
  expect(await missing()).toEqual([]);
});
