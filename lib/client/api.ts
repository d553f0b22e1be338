import { CODE_OF, type ErrorReply, type Reason } from "../api/errors";
import { PAGE_ORIGIN_HEADER } from "../api/page-origin";
import type {
  CreateRequest,
  EnteredReply,
  GuestReply,
  StateReply,
  ViewReply,
} from "../api/schemas";
import type { Locale } from "../games/game";
import { accept, refuse } from "../games/result";
import { negotiateLocale } from "../i18n/messages";
import type { Command } from "../rooms/commands";

/** `offline` stands for anything that is not an answer from our server, a proxy's error included. */
export type FailureReason = Reason | "offline";

export type Failure = {
  readonly ok: false;
  readonly reason: FailureReason;
  readonly retryAfterMs?: number;
  /** The server's own words, for a reason that the page has none for, such as a game's own. */
  readonly message?: string;
};

export type Reply<Value> = { readonly ok: true; readonly value: Value } | Failure;

export type StateQuery = { since?: number; wait: number };

/** What a feature makes its own calls with, so that no other page carries them. Paths follow `/api/`. */
type Line = {
  request<Value>(path: string, init?: RequestInit): Promise<Reply<Value>>;
  post<Value>(path: string, body: object, headers?: Record<string, string>): Promise<Reply<Value>>;
  keepsCookies(): boolean;
  /** Who to call as, where cookies are blocked. */
  holdToken(token: string | null): void;
};

/** A session can be ended from another device, and a reply is the first news of it. */
type SessionListener = {
  /** The account that this browser takes itself for. */
  accountId(): string | undefined;
  /** Who the server took the caller for. Null where it refused them. */
  heard(playerId: string | null): Promise<unknown>;
};

export type Api = Line & {
  setSessionListener(listener: SessionListener): void;
  /** Refused once where an account's session has ended, so that nobody plays as a guest unawares. */
  guest(name?: string): Promise<Reply<GuestReply>>;
  create(request: CreateRequest): Promise<Reply<EnteredReply>>;
  command(code: string, command: Command, id: string): Promise<Reply<ViewReply>>;
  /** From now on, every request that may need that room's invitation key carries it. */
  keepKey(code: string, key: string): void;
  /** Null where nothing is newer than `since`. */
  state(code: string, query: StateQuery, signal: AbortSignal): Promise<Reply<ViewReply | null>>;
};

const TIMEOUT_MS = 10_000;

type Browser = {
  fetch: typeof fetch;
  locale(): Locale;
  keepsCookies(): boolean;
  origin?(): string;
  /** The keys of the invitations that this tab has had, by room code. */
  keys?: { get(code: string): string | undefined; set(code: string, key: string): void };
};

export function createApi(browser: Browser): Api {
  /** Only where cookies are blocked. The seat then lasts as long as the tab. */
  let token: string | null = null;
  let listener: SessionListener | undefined;
  const { keys = new Map<string, string>() } = browser;

  /** Adds its invitation's key to a question about a room, whichever screen asks it. */
  function withKey(path: string): string {
    const code = /^room\/.*[?&]code=(\w+)/.exec(path)?.[1];
    const key = code && keys.get(code);
    return key ? `${path}&key=${encodeURIComponent(key)}` : path;
  }

  /** The server checks its replies against the schemas, which would make every page load zod. */
  async function request<Value>(path: string, init: RequestInit = {}): Promise<Reply<Value>> {
    const held = token;
    try {
      const response = await browser.fetch(`/api/${withKey(path)}`, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        cache: "no-store",
        ...init,
        headers: {
          "Accept-Language": browser.locale(),
          ...(browser.origin && { [PAGE_ORIGIN_HEADER]: browser.origin() }),
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(init.body && { "Content-Type": "application/json" }),
          ...init.headers,
        },
      });
      const body = response.status === 204 ? null : await response.json();
      if (response.ok) return accept(body);
      if (body.error === "unauthorized" || body.error === "account-required") {
        if (body.error === "unauthorized" && token === held) token = null;
        // The listener asks `me`, which would otherwise go round for ever.
        if (path !== "me" || token !== held) await listener?.heard(null);
      }
      return refusalOf(response, body);
    } catch {
      return { ok: false, reason: "offline" };
    }
  }

  function post<Value>(path: string, body: object, headers = {}): Promise<Reply<Value>> {
    return request(path, { method: "POST", body: JSON.stringify(body), headers });
  }

  return {
    request,
    post,
    keepsCookies: browser.keepsCookies,
    holdToken: (held) => void (token = held),
    setSessionListener: (given) => void (listener = given),
    async guest(name) {
      const accountId = listener?.accountId();
      // An account has its name, and a guest made in its place must not take it.
      const reply = await post<GuestReply>("guest", accountId ? {} : { name });
      if (!reply.ok) return reply;
      if (!browser.keepsCookies()) token = reply.value.token ?? token;
      const { id } = reply.value.player;
      const hearing = listener?.heard(id);
      if (!accountId || accountId === id) return reply;
      await hearing;
      return refuse("unauthorized");
    },
    create: (plan) => post("room/create", plan),
    command(code, { type, ...fields }, id) {
      const key = type === "join" ? keys.get(code) : undefined;
      return post(`room/${type}`, { ...fields, code, id, key });
    },
    keepKey: (code, key) => keys.set(code, key),
    async state(code, { since, wait }, signal) {
      const path = `room/state?code=${code}&wait=${wait}${since ? `&since=${since}` : ""}`;
      const reply = await request<StateReply | null>(path, { signal });
      if (reply.ok && reply.value?.key) keys.set(code, reply.value.key);
      return reply;
    },
  };
}

function refusalOf(response: Response, { error, code, message }: Partial<ErrorReply>): Failure {
  const codes: Readonly<Record<number, string>> = CODE_OF;
  const isOurs = error && code && code === codes[response.status];
  return {
    ok: false,
    reason: isOurs ? error : "offline",
    retryAfterMs: Number(response.headers.get("Retry-After")) * 1000 || undefined,
    ...(isOurs && { message }),
  };
}

/** `navigator.cookieEnabled` can be true in a browser that blocks them for this site. */
function keepsCookies(): boolean {
  document.cookie = "probe=1; Max-Age=5; SameSite=Lax";
  return document.cookie.includes("probe=1");
}

const keysInMemory = new Map<string, string>();

/** Session storage keeps them through a reload. It may be blocked, and then memory has to do. */
const keys = {
  get(code: string): string | undefined {
    try {
      return keysInMemory.get(code) ?? sessionStorage.getItem(`sobremesa:key:${code}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(code: string, key: string): void {
    keysInMemory.set(code, key);
    try {
      sessionStorage.setItem(`sobremesa:key:${code}`, key);
    } catch {
      // Someone who came by the link still has the key in the page's address.
    }
  },
};

export const api = createApi({
  fetch: (input, init) => fetch(input, init),
  locale: () => negotiateLocale(document.documentElement.lang),
  keepsCookies,
  origin: () => location.origin,
  keys,
});
