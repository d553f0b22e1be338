import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { Client } from "../../bench/rooms/client";
import { NEXT_ALONE, startServer } from "../../bench/rooms/server";
import { MAX_BODY_BYTES } from "../../lib/server/http/body";
import { LIMITS } from "../../lib/server/limits";
import { EAST, WEST } from "../support/fleets";
import { scratchFolder } from "../../bench/rooms/scratch";

let folder;
let servers;

async function start(settings = {}, command) {
  const server = await startServer({ DATA_DIR: folder.path, ...settings }, command);
  servers.push(server);
  return server;
}

test.beforeEach(() => {
  [folder, servers] = [scratchFolder(), []];
  test.setTimeout(150_000);
});

test.afterEach(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  folder.remove();
});

test("seats and answered moves survive kill -9, and a data folder has one server", async () => {
  const first = await start();
  const [ana, bea] = [new Client(first.url), new Client(first.url)];
  const { code } = await ana.view("create", { name: "Ana" });
  await bea.view("join", { code, name: "Bea" });
  await ana.view("place", { code, placements: WEST });
  await bea.view("place", { code, placements: EAST });
  const { state } = await ana.view("shoot", { code, cell: { row: 9, col: 5 } });
  await first.stop("SIGKILL");

  const second = await start({ PORT: new URL(first.url).port });
  const resumed = await ana.view(`state?code=${code}`);
  expect(resumed).toMatchObject({ seat: 0, state, players: [{ name: "Ana" }, { name: "Bea" }] });

  await expect(start()).rejects.toThrow("Another process is using");
  await expect(start({ PORT: new URL(second.url).port })).rejects.toThrow("is in use");
  expect((await ana.call("shoot", { code, cell: { row: 9, col: 6 } })).status).toBe(200);
});

for (const [name, command] of [["npm start"], ["Next's own route handlers", NEXT_ALONE]]) {
  test(`the API holds polls, searches in a worker and keeps its guards under ${name}`, async () => {
    const { url } = await start({}, command);
    const missing = async (headers) =>
      (await (await fetch(`${url}/api/health`, { headers })).json()).missing;
    // Next adds the headers of a proxy to every request.
    expect([await missing(), await missing()]).toEqual([undefined, undefined]);
    expect(await missing({ "x-forwarded-for": "127.0.0.1" })).toMatchObject([
      { setting: "TRUST_PROXY" },
    ]);

    const encodings = ["openapi.json", "health"].map(async (path) => {
      const reply = await fetch(`${url}/api/${path}`);
      await reply.json();
      return reply.headers.get("content-encoding");
    });
    expect(await Promise.all(encodings)).toEqual(["gzip", null]);

    const [ana, bea] = [new Client(url), new Client(url)];
    const { code, version } = await ana.view("create", {});
    const poll = ana.view(`state?code=${code}&since=${version}&wait=25`);
    await bea.view("join", { code, name: "Ñ🦆" });
    expect((await poll).players[1].name).toBe("Ñ🦆");

    const position = { size: 3, turn: 0, players: ["B", "R"], layout: "./RR/B.B" };
    const body = JSON.stringify(position);
    const moves = [
      fetch(`${url}/play?position=${body}`),
      fetch(`${url}/v1/ybot/choose/max`, { method: "POST", body }),
    ];
    for (const move of await Promise.all(moves))
      expect((await move.json()).coords).toEqual({ x: 0, y: 1, z: 1 });

    for (const [method, path, error] of [
      ["GET", "/api/room/create", "method-not-allowed"],
      ["DELETE", "/play", "method-not-allowed"],
      ["GET", "/v1/ybot/choose/max", "method-not-allowed"],
    ]) {
      expect(await (await fetch(url + path, { method })).json()).toMatchObject({ error });
    }
    const unknown = ["/api", "/api/nothing", "/v1", "/v1/ybot/choose", "/play/max", "/metrics/all"];
    for (const path of unknown) {
      for (const method of ["GET", "POST", "PUT", "PATCH", "DELETE"]) {
        const answer = await fetch(url + path, { method });
        expect([answer.status, (await answer.json()).error]).toEqual([404, "route-not-found"]);
      }
      const head = await fetch(url + path, { method: "HEAD" });
      expect([head.status, head.headers.get("content-type")]).toEqual([404, "application/json"]);
    }

    const undeclared = new Blob([" ".repeat(MAX_BODY_BYTES + 1)]).stream();
    const large = await fetch(`${url}/api/guest`, {
      method: "POST",
      body: undeclared,
      duplex: "half",
    });
    expect([large.status, (await large.json()).code]).toEqual([413, "TOO_LARGE"]);

    // A caller cannot choose the address that it is counted against. One address is charged once
    // for a wrong code, so if these claims were believed, they would use up the guest's tries.
    const { token } = await (await fetch(`${url}/api/guest`, { method: "POST" })).json();
    const guess = async (code, claimed) => {
      const claims = { "x-forwarded-for": claimed, "x-sobremesa-peer": claimed };
      const headers = { ...claims, authorization: `Bearer ${token}` };
      return (await fetch(`${url}/api/room/state?code=${code}`, { headers })).status;
    };
    const tries = Array.from({ length: LIMITS.wrongCodesByPlayer.max }, (_, count) => count);
    for (const count of tries) expect(await guess("ZZZZZ", `203.0.113.${count}`)).toBe(404);
    const statuses = [];
    for (const count of tries) statuses.push(await guess(count, "203.0.113.1"));
    expect(statuses.slice(-2)).toEqual([404, 429]);
  });
}

test("as a serverless host with no storage, it serves pages and no rooms", async () => {
  const { url } = await start({ VERCEL: "1" });
  const health = await fetch(`${url}/api/health`);
  expect([health.status, (await health.json()).multiplayer]).toEqual([200, "not-configured"]);
  expect(await new Client(url).call("create", {})).toMatchObject({
    error: "multiplayer-unavailable",
  });
  expect((await fetch(`${url}/solo/fleet`)).status).toBe(200);
  expect(await (await fetch(`${url}/api/nothing`)).json()).toMatchObject({ code: "NOT_FOUND" });
});

test("it prints the network address with a QR code, and invites to it", async () => {
  const server = await start({ VERCEL: "1", LAN_URL: "http://192.168.1.5:3000" });
  await expect.poll(server.output).toMatch(/On your network: http:\/\/192\.168\.1\.5:3000\s+[█▀▄]/);
  const invitation = await fetch(`${server.url}/api/room/invite?code=ABCDE`);
  expect(await invitation.json()).toEqual({ url: "http://192.168.1.5:3000/r/ABCDE" });
});

test("a wrong setting or flag stops the start, and is named", async () => {
  await expect(start({ REDIS_URL: "localhost" })).rejects.toThrow("REDIS_URL must begin with");
  await expect(start({ PORT: "eighty" })).rejects.toThrow("PORT must be a number");
  const { status, stderr } = spawnSync(process.execPath, ["scripts/start.mjs", "--wan"]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("Unknown option --wan")]);
});
