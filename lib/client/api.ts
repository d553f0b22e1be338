import { STATUS_OF, type ErrorReply, type Reason } from "../api/errors";
import type {
  CreateRequest,
  EnteredReply,
  GuestReply,
  HealthReply,
  InviteReply,
  MyRoomsReply,
  ViewReply,
} from "../api/schemas";
import type { SoloMode, StartedReply, SummaryReply, SurvivalReply } from "../api/solo";
import type { StatsReply } from "../api/stats";
import type { Locale } from "../games/game";
import { accept } from "../games/result";
import type { Command } from "../rooms/commands";

/** `offline` stands for anything that is not an answer from our server, a proxy's error included. */
export type Failure = Reason | "offline";

export type Reply<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly reason: Failure; readonly retryAfterMs?: number };

export type StateQuery = { since?: number; wait: number };

type SoloAnswer = { matchId: string; questionId: string } & (
  { selectedOptionId: string } | { userValue: number }
);
/** What both solo modes reply to an answer. */
export type AnsweredReply = Omit<SurvivalReply, "runScore">;

/** What a feature makes its own calls with, so that no other page carries them. Paths follow `/api/`. */
type Line = {
  request<Value>(path: string, init?: RequestInit): Promise<Reply<Value>>;
  post<Value>(path: string, body: object, headers?: Record<string, string>): Promise<Reply<Value>>;
  keepsCookies(): boolean;
  /** Who to call as, where cookies are blocked. */
  holdToken(token: string | null): void;
};

export type Api = Line & {
  health(): Promise<Reply<HealthReply>>;
  guest(name?: string): Promise<Reply<GuestReply>>;
  create(request: CreateRequest): Promise<Reply<EnteredReply>>;
  command(code: string, command: Command, id: string): Promise<Reply<ViewReply>>;
  /** Null where nothing is newer than `since`. */
  state(code: string, query: StateQuery, signal: AbortSignal): Promise<Reply<ViewReply | null>>;
  invite(code: string): Promise<Reply<InviteReply>>;
  myRooms(): Promise<Reply<MyRoomsReply>>;
  myStats(): Promise<Reply<StatsReply>>;
  startSolo(mode: SoloMode, rules: object): Promise<Reply<StartedReply>>;
  answerSolo(mode: SoloMode, answer: SoloAnswer): Promise<Reply<AnsweredReply>>;
  summary(matchId: string): Promise<Reply<SummaryReply>>;
  resignSolo(matchId: string): Promise<Reply<SummaryReply>>;
};

const TIMEOUT_MS = 10_000;

type Browser = { fetch: typeof fetch; locale(): Locale; keepsCookies(): boolean };

export function createApi(browser: Browser): Api {
  /** Only where cookies are blocked. The seat then lasts as long as the tab. */
  let token: string | null = null;

  /** The server checks its replies against the schemas, which would make every page load zod. */
  async function request<Value>(path: string, init: RequestInit = {}): Promise<Reply<Value>> {
    try {
      const response = await browser.fetch(`/api/${path}`, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        cache: "no-store",
        ...init,
        headers: {
          "Accept-Language": browser.locale(),
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(init.body && { "Content-Type": "application/json" }),
          ...init.headers,
        },
      });
      const body = response.status === 204 ? null : await response.json();
      return response.ok ? accept(body) : refusalOf(response, body);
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
    health: () => request("health"),
    async guest(name) {
      const reply = await post<GuestReply>("guest", { name });
      if (reply.ok && !browser.keepsCookies()) token = reply.value.token ?? token;
      return reply;
    },
    create: (plan) => post("room/create", plan),
    command: (code, { type, ...fields }, id) => post(`room/${type}`, { ...fields, code, id }),
    state: (code, { since, wait }, signal) =>
      request(`room/state?code=${code}&wait=${wait}${since ? `&since=${since}` : ""}`, { signal }),
    invite: (code) => request(`room/invite?code=${code}`),
    myRooms: () => request("me/rooms"),
    myStats: () => request("me/stats"),
    startSolo: (mode, rules) => post(`game/${mode}/start`, rules),
    answerSolo: (mode, answer) => post(`game/${mode}/answer`, answer),
    summary: (matchId) => request(`game/${matchId}/summary`),
    resignSolo: (matchId) => post(`game/${matchId}/resign`, {}),
  };
}

function refusalOf(response: Response, { error }: Partial<ErrorReply>): Reply<never> {
  return {
    ok: false,
    reason: error && Object.hasOwn(STATUS_OF, error) ? error : "offline",
    retryAfterMs: Number(response.headers.get("Retry-After")) * 1000 || undefined,
  };
}
