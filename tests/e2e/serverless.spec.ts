import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import pg from "pg";
import { SMTPServer } from "smtp-server";
import { freePort, startPostgres, startRedis } from "../../bench/rooms/programs";
import { copyStandalone } from "../../scripts/standalone.mjs";
import { confinement, filesIn } from "../package/confined";
import { siteAt, smoke } from "../package/smoke";
import { chunksOf, functions } from "../package/traces";
import { startUpstashFront, TOKEN } from "../services/upstash-front";

const MAX_MEGABYTES = 250;

const started = [];

function kept(service) {
  started.unshift(service);
  return service;
}

test.afterEach(async () => {
  for (const service of started.splice(0)) await service.remove();
});

async function startSmtp() {
  let mail = "";
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    async onData(stream, _, done) {
      mail += await text(stream);
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `smtp://127.0.0.1:${server.server.address().port}`;
  return { url, read: () => mail, remove: () => new Promise((done) => server.close(done)) };
}

async function checkHeldPoll(holder, other) {
  const { code, view, token } = await other.api("room/create", { body: {} });
  const poll = holder.api(`room/state?code=${code}&since=${view.version}&wait=25`, { token });
  const headers = { authorization: `Bearer ${TOKEN}` };
  await expect
    .poll(async () => (await holder.get("/metrics", { headers })).text())
    .toContain("\nsobremesa_held_polls 1\n");
  await other.api("room/join", { body: { code, name: "Bea" } });
  expect((await poll).view.players[1].name).toBe("Bea");
}

async function migrationsIn(url) {
  const client = new pg.Client(url);
  await client.connect();
  const applied = client.query("select from drizzle.__drizzle_migrations");
  return (await applied.finally(() => client.end())).rowCount;
}

test("instances that start together serve one site, and write to no disk", async () => {
  const postgres = kept(await startPostgres());
  const upstash = kept(await startUpstashFront(kept(await startRedis()).url));
  const smtp = kept(await startSmtp());
  const place = kept(confinement());
  copyStandalone(place.app);
  place.seal();
  expect(() => place.run(["touch", join(place.app, ".next", "cache")])).toThrow("denied");

  const settings = {
    ...{ VERCEL: "1", HOSTNAME: "127.0.0.1", KEEP_ALIVE_TIMEOUT: "75000", METRICS_TOKEN: TOKEN },
    ...{ POSTGRES_URL: postgres.url, SMTP_URL: smtp.url },
    ...{ KV_REST_API_URL: upstash.url, KV_REST_API_TOKEN: TOKEN },
  };
  const start = async () =>
    place.serve(["node", join(place.app, "server.js")], /Local: +(\S+)\n[^]*Storage: /, {
      ...settings,
      PORT: String(await freePort()),
    });
  const instances = await Promise.all([start(), start(), start()]);
  const sites = instances.map(({ url }) => siteAt(url));

  for (const health of await Promise.all(sites.map((site) => site.api("health")))) {
    expect(health).toMatchObject({ status: "ok", database: "ready" });
    expect(health).not.toHaveProperty("missing");
  }
  const { entries } = JSON.parse(readFileSync("drizzle/meta/_journal.json", "utf8"));
  expect(await migrationsIn(postgres.url)).toBe(entries.length);

  await checkHeldPoll(sites[0], sites[1]);
  const site = siteAt(...instances.map(({ url }) => url));
  const { token, matchId } = await smoke(site, smtp.read);
  await expect
    .poll(async () => JSON.stringify(await site.api("me/history", { token })))
    .toContain(matchId);
  expect(upstash.commands.length).toBeGreaterThan(0);

  for (const { stop, output } of instances) {
    await stop();
    expect(output()).not.toMatch(/EACCES|"level":"error"|⚠|⨯/);
  }
  expect([place.home, place.temp, place.work].flatMap(filesIn)).toEqual([]);
});

test("each function is traced with its workers and migrations, and fits the host", () => {
  const all = functions();
  const reachesApp = ({ name }) => {
    const source = join("app", `${name}.ts`);
    return (
      existsSync(source) &&
      /server\/(http\/(next-handlers|browser-session)|instance)"/.test(readFileSync(source, "utf8"))
    );
  };
  const routes = all.filter(reachesApp);
  expect(routes.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "api/[[...path]]/route",
      "api/auth/[...nextauth]/route",
      "play/[[...path]]/route",
    ]),
  );

  const migrations = filesIn("drizzle").map((path) => join("drizzle", path));
  for (const { name, files } of routes) {
    const needed = ["search", "hash"].flatMap((worker) => {
      const entry = files.find((file) =>
        file.includes(`thread]-lib_server_workers_${worker}-worker`),
      );
      expect(entry, `${name} has the ${worker} worker`).toBeDefined();
      expect(chunksOf(entry)).not.toEqual([]);
      return chunksOf(entry);
    });
    const lacking = [...needed, ...migrations].filter((file) => !files.includes(file));
    expect(lacking, name).toEqual([]);
  }

  const [largest] = all.sort((a, b) => b.megabytes - a.megabytes);
  console.log(`The largest function is ${largest.name}: ${largest.megabytes.toFixed(1)} MB.`);
  expect(largest.megabytes).toBeLessThan(MAX_MEGABYTES);
});

test("Swagger's page and files are built ahead, so no function needs them", () => {
  const { routes } = JSON.parse(readFileSync(".next/prerender-manifest.json", "utf8"));
  for (const path of ["/api/docs", "/api/docs/swagger-ui-bundle.js", "/api/docs/swagger-ui.css"]) {
    expect(routes[path], path).toMatchObject({ initialRevalidateSeconds: false });
  }
});
