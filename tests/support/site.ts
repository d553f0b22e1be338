import { expect, onTestFinished } from "vitest";
import { readPack } from "@/lib/questions/packs/read";
import { createApp } from "@/lib/server/app";
import { readConfig } from "@/lib/server/config";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { PEER_HEADER } from "@/lib/server/http/address";
import { handle } from "@/lib/server/http/handle";
import { matchPath } from "@/lib/server/http/router";
import { openLog } from "@/lib/server/monitoring/log";
import { siteContract } from "../openapi/contract";
import { testCatalog } from "./catalog";
import { counts } from "./counts";
import { countedEntropy } from "./entropy";
import { EAST, place, WEST } from "./fleets";
import { hashCheaply } from "./hashing";
import { dealToy } from "./questions";
import { InlineSearchPools } from "./search-pools";
import { StillTime } from "./time";

export const PASSWORD = "olives and long afternoons";

export const newAddress = () => `player-${++counts.addresses}@example.com`;

/** One instance of the server, called without a socket. Each has an address of its own. */
export class Site {
  logged = [];
  emails = [];

  constructor(
    storage,
    { time = new StillTime(), env = {}, deal = dealToy, hash = hashCheaply, mailer } = {},
  ) {
    const number = ++counts.instances;
    this.time = time;
    this.address = `10.0.${number >> 8}.${number & 255}`;
    const config = readConfig({ LOG_LEVEL: "warn", ...env });
    this.app = createApp({
      config,
      storage,
      catalog: testCatalog,
      time,
      entropy: countedEntropy(number),
      deal,
      searchPools: new InlineSearchPools(),
      hashPool: { run: hash },
      packFilePool: { run: async ({ bytes, locale, choices }) => readPack(bytes, locale, choices) },
      mailer: mailer === undefined ? async (message) => void this.emails.push(message) : mailer,
      log: openLog(config, { write: (line) => this.logged.push(JSON.parse(line)) }),
    });
    onTestFinished(() => this.app.services?.rooms.close());
  }

  /** Sends a request, and checks the reply against its endpoint's schema and the OpenAPI document. */
  async request(path, { body, token, headers, signal } = {}) {
    const atPath = ENDPOINTS.filter((each) => matchPath(each.path, path));
    const endpoint = atPath.find(({ method }) => (method === "GET") === !body) ?? atPath[0];
    const plain = body?.constructor === Object;
    const request = new Request(`http://localhost${path}`, {
      method: endpoint.method,
      body: plain ? JSON.stringify(body) : body,
      duplex: "half",
      signal,
      headers: {
        host: "localhost:3000",
        [PEER_HEADER]: this.address,
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const response = await handle(this.app, endpoint, request);
    const isJson = response.headers["content-type"] === "application/json";
    const reply = isJson ? JSON.parse(response.body) : response.body;
    if (!endpoint.fileTypes?.includes(response.headers["content-type"])) {
      if (reply && response.status < 300) expect(endpoint.output.parse(reply)).toEqual(reply);
      siteContract().hold(endpoint, response, reply);
    }
    return {
      ...(isJson && reply),
      reply,
      status: response.status,
      headers: new Headers(response.headers),
    };
  }

  async guest(name) {
    const { token, player } = await this.request("/api/guest", { body: { name } });
    return new Client(this, token, player.id);
  }

  /** The code in the last email to that address. */
  codeFor(email) {
    return /\d{6}/.exec(this.emails.findLast(({ to }) => to === email).text)?.[0];
  }

  unlockCodeFor(email) {
    return /[A-Z]{4}(-[A-Z]{4}){4}/.exec(this.emails.findLast(({ to }) => to === email).text)?.[0];
  }

  /** Asks for a code by that route, and types it. */
  async enter(route, body, token) {
    const { challengeId } = await this.request(`/api/account/${route}`, { body, token });
    const typed = { challengeId, code: this.codeFor(body.email) };
    const entered = await this.request("/api/account/verify", { body: typed });
    expect(entered.status).toBe(200);
    return Object.assign(new Client(this, entered.token, entered.player.id), { email: body.email });
  }

  /** A new account, which that guest becomes. */
  account(name, guest) {
    return this.enter("register", { email: newAddress(), password: PASSWORD, name }, guest?.token);
  }

  /** A new bot of that account, or of a new one. */
  async bot(name, owner) {
    owner ??= await this.account(`${name}'s owner`);
    const { bot, token } = await owner.call("bots", { name });
    return Object.assign(new Client(this, token, bot.id), { owner });
  }

  spectator(code) {
    return new Client(this, undefined, undefined, code);
  }

  /** Runs the background jobs that are due, as the server does after a response. */
  async runJobs() {
    for (const job of this.app.services.jobs) await job.runIfDue();
  }

  /** Resolves once that many requests are held. Each has a timer for its next re-check. */
  async holding(count, forMs) {
    const held = () => this.time.waits.filter((ms) => ms === forMs).length;
    await expect.poll(held, { timeout: 20_000, interval: 5 }).toBe(count);
  }

  async lobby(plan = {}) {
    const [ana, bea] = [await this.guest("Ana"), await this.guest("Bea")];
    const { code } = await ana.create(plan);
    return { code, ana, bea: bea.in(code) };
  }

  /** Ana in the west and Bea in the east, with Ana to fire. */
  async battle(rules = {}) {
    const { code, ana, bea } = await this.lobby({ rules });
    await bea.post("join");
    await ana.act(place(WEST));
    const { view } = await bea.act(place(EAST));
    expect(view.phase).toBe("battle");
    return { code, ana, bea, version: view.version };
  }
}

/** One person's requests about one room. */
class Client {
  constructor(site, token, id, code) {
    Object.assign(this, { site, token, id, code });
  }

  in(code) {
    return new Client(this.site, this.token, this.id, code);
  }

  on(site) {
    return new Client(site, this.token, this.id, this.code);
  }

  async create(plan = {}) {
    const created = await this.site.request("/api/room/create", { body: plan, token: this.token });
    if (created.view) this.code = created.code;
    return created;
  }

  /** Calls any route under `/api/`. */
  call(path, body) {
    return this.site.request(`/api/${path}`, { body, token: this.token });
  }

  post(route, body = {}) {
    const { site, code, token } = this;
    return site.request(`/api/room/${route}`, { body: { code, ...body }, token });
  }

  act(action, details) {
    return this.post("act", { action, ...details });
  }

  state(query = {}, signal) {
    const search = new URLSearchParams({ code: this.code, ...query });
    return this.site.request(`/api/room/state?${search}`, { token: this.token, signal });
  }

  async view() {
    return (await this.state({ legal: 1 })).view;
  }
}
