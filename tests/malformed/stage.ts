import { Site } from "../support/site";
import { GAMES, METRICS_TOKEN, SCENES } from "./scenes";
import { takeWrites } from "./writes";

export const CALLERS = ["guest", "account", "bot", "nobody"];

/** One endpoint's site, which sets each scene up once, and again after a request has changed it. */
export class Stage {
  private scenes = new Map();

  constructor(
    private storage,
    private endpoint,
  ) {
    const env = { RATE_LIMITS: "off", TRUST_PROXY: "1", METRICS_TOKEN };
    this.site = new Site(storage, { env });
    // A computer's move would otherwise be written during some later request.
    this.site.app.searchPools.rooms = { run: () => new Promise(() => {}) };
  }

  async sceneFor(caller, wanted) {
    const build = SCENES[this.endpoint.name];
    const game = build?.length ? wanted : GAMES[0];
    const key = `${caller} ${game}`;
    if (!this.scenes.has(key)) {
      const { site } = this;
      const me = await site[caller === "nobody" ? "guest" : caller]("Ana");
      const fields = (await build?.({ site, me, game, other: await site.guest("Bea") })) ?? {};
      const token = caller === "nobody" ? undefined : me.token;
      this.scenes.set(key, { key, fields, token, me });
      await site.runJobs();
      await takeWrites(this.storage);
    }
    return this.scenes.get(key);
  }

  /** Whatever was accepted must be fit to read back, and to record. */
  async strike({ key, me }, reply) {
    this.scenes.delete(key);
    const { code = reply.view?.code, matchId } = reply;
    if (code) await me.in(code).state({ legal: 1 });
    if (matchId) await me.call(`matches/${matchId}/replay`);
    await this.site.runJobs();
    await takeWrites(this.storage);
  }
}
