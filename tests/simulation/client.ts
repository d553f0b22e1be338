import { ENDPOINTS } from "@/lib/server/endpoints";
import { PEER_HEADER } from "@/lib/server/http/address";
import { matchPath } from "@/lib/server/http/router";

const GRACE_MS = 4000;
const ROUTES = new Map(ENDPOINTS.map((each) => [`${each.method} ${each.path}`, each]));

function endpointAt(method, url) {
  const exact = ROUTES.get(`${method} ${url.split("?")[0]}`);
  return exact ?? ENDPOINTS.find((each) => each.method === method && matchPath(each.path, url));
}

async function* chunksOf(body) {
  yield Buffer.from(JSON.stringify(body));
}

/** One simulated caller. Each copy of each of its requests goes to a random instance. */
export class Client {
  id = null;
  token = null;
  /** The newest view of each room. */
  views = new Map();
  /** The index of the instance that gets all its requests for now. */
  sticksTo = null;
  private requests = 0;

  constructor(
    readonly world,
    readonly name,
  ) {}

  newId() {
    return `${this.name}-${++this.requests}`;
  }

  async signUp() {
    const { token, player } = await this.retry("/api/guest", { name: this.name });
    Object.assign(this, { token, id: player.id });
  }

  /** Repeats a request until it is accepted or refused. `write` is what it would add to a log. */
  async retry(url, body, write) {
    if (write) this.world.writes.attempted(write);
    for (;;) {
      const reply = await this.ask(url, body, { write });
      if (reply && reply.status !== 429 && reply.status !== 503) return reply;
      await this.world.scheduler.sleep(reply?.retryAfterMs ?? this.world.between(50, 600));
    }
  }

  /** Sends a request once, and resolves with the reply, or null if none came. */
  ask(url, body, { write, wait = 0, since } = {}) {
    const { world } = this;
    const { faults, scheduler } = world;
    const method = body ? "POST" : "GET";
    const subject = `${this.name} ${method} ${url}`;
    const known = this.views.get(body?.code)?.version ?? 0;
    const asked = { client: this, url, body, write, since, known };
    const headers = {
      host: "localhost",
      [PEER_HEADER]: "10.0.0.1",
      authorization: this.token && `Bearer ${this.token}`,
    };
    const gone = new AbortController();
    const head = { method, url, headers: { get: (name) => headers[name] ?? null } };
    world.log(this.name, () => `${method} ${url} ${body ? JSON.stringify(body) : ""}`);

    return new Promise((resolve) => {
      const giveUp = () => {
        gone.abort("gone");
        resolve(null);
      };
      const cancel = scheduler.after(wait * 1000 + GRACE_MS, giveUp);
      const cut = () => void scheduler.after(world.between(1, 200), () => resolve(null));
      // A broken connection may say so, or leave its client to wait.
      const carry = (kind, deliver) =>
        faults.carry(kind, subject, deliver) || world.chance(0.3) || cut();

      carry("client request", () => {
        const instance = world.instances[this.sticksTo] ?? world.pick(world.instances);
        const answer = ({ status, body: text }) => {
          const reply = { ...JSON.parse(text ?? "{}"), status };
          world.onReply(instance, asked, reply, text ?? "");
          carry("client reply", () => {
            cancel();
            if (reply.view) this.offer(reply.view);
            resolve(reply);
          });
        };
        const request = { ...head, body: body ? chunksOf(body) : null, signal: gone.signal };
        world.start(instance.serve(endpointAt(method, url), request, { answer, cut }));
      });
    });
  }

  offer(view) {
    if (view.version >= (this.views.get(view.code)?.version ?? 0)) this.views.set(view.code, view);
  }
}
