import { CODE_ALPHABET } from "@/lib/rooms/code";
import { ENDPOINTS } from "@/lib/server/endpoints";
import { PEER_HEADER } from "@/lib/server/http/address";
import { handle } from "@/lib/server/http/handle";
import { matchPath } from "@/lib/server/http/router";
import { bucketsOf } from "@/lib/server/limits";
import { range, tally } from "./sites";

const WAVE = 50;

/** Many guests at a site's address. Their replies are only counted, which is quicker than `Site` checks them. */
export class Crowd {
  private tokens = [];

  constructor(readonly site) {}

  async of(size) {
    const guests = await Promise.all(range(size).map(() => this.send("guest", {})));
    this.tokens = guests.map(({ token }) => token);
    return this;
  }

  /** Everyone sends a request. The path and the body may be functions of the sender's number. */
  async each(path, body) {
    const of = (given, number) => (typeof given === "function" ? given(number) : given);
    const replies = [];
    // The site's clock stands still, so the waves only keep a slow machine from timing out a query.
    for (let first = 0; first < this.tokens.length; first += WAVE) {
      const wave = this.tokens
        .slice(first, first + WAVE)
        .map((token, n) => this.send(of(path, first + n), of(body, first + n), token));
      replies.push(...(await Promise.all(wave)));
    }
    return tally(replies);
  }

  private async send(path, body, token) {
    const [url, method] = [`/api/${path}`, body ? "POST" : "GET"];
    const endpoint = ENDPOINTS.find((each) => each.method === method && matchPath(each.path, url));
    const headers = new Headers({ [PEER_HEADER]: this.site.address });
    if (token) headers.set("authorization", `Bearer ${token}`);
    const bytes = body && [Buffer.from(JSON.stringify(body))];
    const { signal } = new AbortController();
    const request = { method, url, headers, signal, body: bytes ? chunksOf(bytes) : null };
    return JSON.parse((await handle(this.site.app, endpoint, request)).body);
  }
}

async function* chunksOf(chunks) {
  yield* chunks;
}

/** One of 32,768 codes that none of the tests' rooms happens to have. */
export function wrongCode(number) {
  return `ZZ${[10, 5, 0].map((shift) => CODE_ALPHABET[(number >> shift) & 31]).join("")}`;
}

/** Spends a limit of the site's address, as callers of that kind, or with no identity, would have. */
export async function exhaust(site, limit, { kind, leaving = 0 } = {}) {
  const caller = kind ? { kind, id: "someone" } : null;
  const buckets = bucketsOf({ byAddress: limit }, { caller, address: site.address });
  await site.app.services.limiter.spendEach(buckets, limit.max - leaving);
}
