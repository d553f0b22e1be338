import { CODE_OF, type ErrorReply, type Reason } from "../api/errors";
import { PAGE_ORIGIN_HEADER } from "../api/constants";
import type { GuestReply, ViewReply } from "../api/rooms";
import type { Locale } from "../games/game";
import { accept, refuse } from "../games/result";
import { negotiateLocale } from "../i18n/messages";
import type { Command } from "../rooms/commands";
import type {
  BarePath,
  GetFields,
  GetPath,
  GetReply,
  PostFields,
  PostPath,
  PostReply,
} from "./endpoints";

/** `offline` stands for anything that is not an answer from our server, a proxy's error included. */
export type FailureReason = Reason | "offline";

export type Failure = {
  readonly ok: false;
  readonly reason: FailureReason;
  readonly retryAfterMs?: number;
  /** The server's message. A page shows it for a reason that it has no text for, such as a game's. */
  readonly message?: string;
};

export type Reply<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** `query` is for a body that is a file, which has no fields. */
type PostInit = RequestInit & { query?: object };

export type StateQuery = { since?: number; wait: number; tab?: string };

/**
 * The browser's client of the API. No call throws. The path decides the type of the fields and of
 * the reply, and a field that the path names goes into the path:
 *
 *     api.get("/api/leaderboards/{board}", { board: "y", period: "weekly" })
 *     api.post("/api/bots/{id}/name", { id, name })
 */
export type Api = {
  get<Path extends BarePath>(path: Path): Promise<Reply<GetReply<Path>>>;
  get<Path extends GetPath>(
    path: Path,
    fields: GetFields<Path>,
    init?: RequestInit,
  ): Promise<Reply<GetReply<Path>>>;
  post<Path extends PostPath>(
    path: Path,
    fields: PostFields<Path>,
    init?: PostInit,
  ): Promise<Reply<PostReply<Path>>>;
  /** Fetches a file that the API serves, such as a picture. */
  file(url: string, init?: RequestInit): Promise<Reply<Blob>>;
  /** Calls one of next-auth's routes. They are not in the endpoint list, so the caller gives the type. */
  nextAuth<Value>(url: `/api/auth/${string}`, init?: RequestInit): Promise<Reply<Value>>;

  /**
   * Makes a visitor a guest, or renames the guest. If the browser's account has been signed out
   * elsewhere, this fails once, so that its player does not carry on as a guest without knowing.
   */
  guest(name?: string): Promise<Reply<GuestReply>>;
  /**
   * Sends a command to a room. A retry must carry the same `id`. The held poll of `tab` is not
   * answered for this change, so whoever names a tab must show it the reply's view.
   */
  command(code: string, command: Command, id: string, tab?: string): Promise<Reply<ViewReply>>;
  /** Polls a room. The value is null if the room has nothing newer than `since`. */
  state(code: string, query: StateQuery, signal: AbortSignal): Promise<Reply<ViewReply | null>>;
  /** Remembers the key of a room's invitation, and sends it whenever that room is read or joined. */
  keepKey(code: string, key: string): void;

  keepsCookies(): boolean;
  /** Sets the bearer token, which stands in for the cookie where cookies are blocked. */
  holdToken(token: string | null): void;
  setSessionListener(listener: SessionListener): void;
};

/** Hears who the server takes the caller for, since a session can be ended from another device. */
type SessionListener = {
  /** The account that this browser believes to be signed in. */
  accountId(): string | undefined;
  /** `playerId` is null if the server did not accept the caller's identity. */
  onIdentity(playerId: string | null): Promise<unknown>;
};

/** What the client needs from the browser. Tests pass in their own. */
type Browser = {
  fetch: typeof fetch;
  locale(): Locale;
  keepsCookies(): boolean;
  origin?(): string;
  /** The keys of the invitations that this tab has opened, by room code. */
  keys?: { get(code: string): string | undefined; set(code: string, key: string): void };
};

const TIMEOUT_MS = 10_000;

export function createApi(browser: Browser): Api {
  /** Used only where cookies are blocked. The player's identity then lasts as long as the tab. */
  let token: string | null = null;
  let listener: SessionListener | undefined;
  const { keys = new Map<string, string>() } = browser;

  /**
   * Nothing checks a reply against its schema at run time. The server's code is type-checked against
   * the same schemas as the caller, and parsing the reply here would make every page load zod.
   */
  async function request<Value>(
    url: string,
    init: RequestInit = {},
    read = (response: Response): Promise<Value> => response.json(),
  ): Promise<Reply<Value>> {
    const sentToken = token;
    try {
      const response = await browser.fetch(url, {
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
      const body =
        response.status === 204 ? null : await (response.ok ? read(response) : response.json());
      if (response.ok) return accept(body);
      if (body.error === "unauthorized" || body.error === "account-required") {
        if (body.error === "unauthorized" && token === sentToken) token = null;
        // The listener reacts by calling `/api/me`, so reporting that call's failure would loop.
        if (url !== "/api/me" || token !== sentToken) await listener?.onIdentity(null);
      }
      return failureOf(response, body);
    } catch {
      return { ok: false, reason: "offline" };
    }
  }

  function get<Value>(path: string, fields = {}, init?: RequestInit): Promise<Reply<Value>> {
    // Whichever screen reads a room, the request carries the key of its invitation.
    const key = "code" in fields ? keys.get(String(fields.code)) : undefined;
    return request(urlOf(path, key ? { ...fields, key } : fields), init);
  }

  function post<Value>(path: string, fields: object, given?: PostInit): Promise<Reply<Value>> {
    const { query = {}, ...init } = given ?? {};
    if (fields instanceof Uint8Array) {
      const headers = { "Content-Type": "application/octet-stream" };
      const body = new Uint8Array(fields);
      return request(urlOf(path, query), { method: "POST", body, headers, ...init });
    }
    const { url, rest } = fillPath(path, fields);
    // The server reads `tab` from the query, whatever the method.
    const { tab, ...body } = rest;
    return request(urlOf(url, { tab }), { method: "POST", body: JSON.stringify(body), ...init });
  }

  const client: Api = {
    get,
    post,
    file: (url, init) => request(url, { cache: "default", ...init }, (response) => response.blob()),
    nextAuth: request,
    async guest(name) {
      const accountId = listener?.accountId();
      // If the account's session has ended, the new guest must not get the account's name.
      const reply = await client.post("/api/guest", accountId ? {} : { name });
      if (!reply.ok) return reply;
      if (!browser.keepsCookies()) token = reply.value.token ?? token;
      const { id } = reply.value.player;
      const notified = listener?.onIdentity(id);
      if (!accountId || accountId === id) return reply;
      await notified;
      return refuse("unauthorized");
    },
    command(code, { type, ...fields }, id, tab) {
      const key = type === "join" ? keys.get(code) : undefined;
      const body = { ...fields, code, id, key, tab };
      return type === "accept" || type === "decline"
        ? client.post(`/api/challenge/${type}`, body)
        : client.post(`/api/room/${type}`, body);
    },
    async state(code, { since, wait, tab }, signal) {
      const query = { code, wait, since: since || undefined, tab };
      const reply = await client.get("/api/room/state", query, { signal });
      // A poll that times out is answered with 204, and so has no value.
      if (reply.ok && reply.value?.key) keys.set(code, reply.value.key);
      return reply;
    },
    keepKey: (code, key) => keys.set(code, key),
    keepsCookies: browser.keepsCookies,
    holdToken: (given) => void (token = given),
    setSessionListener: (given) => void (listener = given),
  };
  return client;
}

/** Replaces each `{name}` in a path with that field. In `rest`, the fields so used are undefined. */
function fillPath(path: string, fields: object): { url: string; rest: Record<string, unknown> } {
  const rest: Record<string, unknown> = { ...fields };
  const url = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = encodeURIComponent(String(rest[name]));
    rest[name] = undefined;
    return value;
  });
  return { url, rest };
}

/**
 * The URL of a GET. The fields that the path does not name are its query, unless they are
 * undefined.
 */
export function urlOf(path: string, fields: object): string {
  const { url, rest } = fillPath(path, fields);
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(rest)) {
    if (value !== undefined) query.set(name, String(value));
  }
  return String(query) ? `${url}?${query}` : url;
}

function failureOf(response: Response, { error, code, message }: Partial<ErrorReply>): Failure {
  const codes: Readonly<Record<number, string>> = CODE_OF;
  const isOurs = error && code && code === codes[response.status];
  return {
    ok: false,
    reason: isOurs ? error : "offline",
    retryAfterMs: Number(response.headers.get("Retry-After")) * 1000 || undefined,
    ...(isOurs && { message }),
  };
}

/** Tries a cookie, since `navigator.cookieEnabled` can be true where they are blocked for this site. */
function keepsCookies(): boolean {
  document.cookie = "probe=1; Max-Age=5; SameSite=Lax";
  return document.cookie.includes("probe=1");
}

const keysInMemory = new Map<string, string>();

/** Invitation keys go in session storage to survive a reload, and in memory in case that is blocked. */
const invitationKeys = {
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
      // After a reload, someone who came by the link still has the key in the page's address.
    }
  },
};

export const api = createApi({
  fetch: (input, init) => fetch(input, init),
  locale: () => negotiateLocale(document.documentElement.lang),
  keepsCookies,
  origin: () => location.origin,
  keys: invitationKeys,
});
