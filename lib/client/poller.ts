import type { ViewReply } from "../api/rooms";
import type { Instant } from "../games/game";
import type { Command } from "../rooms/commands";
import type { RoomView } from "../rooms/view";
import type { Failure, Reply, StateQuery } from "./api";
import type { After } from "./timers";

/** The states in which the poller has stopped, since asking again would not help. */
type FinalConnection = "room-not-found" | "multiplayer-unavailable";
export type Connection =
  "connecting" | "live" | "offline" | "rate-limited" | "paused" | FinalConnection;

export type Feed = { readonly view: RoomView | null; readonly connection: Connection };

export type PollerDependencies = {
  /** `post` and `ask` name the same tab, so a held request is not answered for the tab's own command. */
  post(command: Command, id: string): Promise<Reply<ViewReply>>;
  ask(query: StateQuery, signal: AbortSignal): Promise<Reply<ViewReply | null>>;
  now(): Instant;
  after: After;
  hidden(): boolean;
  random(): number;
};

const WAIT_SECONDS = 25;
/** A request is aborted this long after its wait should have ended. */
const GRACE_MS = 10_000;
/** A command's reply that has not come by now may have been lost. */
const LATE_REPLY_MS = 1500;
const SHORT_POLL_MS = 1000;
const SHORT_POLL_HIDDEN_MS = 5000;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 10_000;
/**
 * The longest backoff while a clock runs. A clock resumes right after an outage, so its player must
 * hear soon.
 */
const MAX_TIMED_BACKOFF_MS = 2000;
/**
 * A lower version that is this much more recent is no late reply: the store has lost its last
 * writes.
 */
const REWOUND_AFTER_MS = 3000;
const PAUSE_AFTER_IDLE_MS = 5 * 60_000;
/** After this many held requests in a row are cut, the poller falls back on short polls. */
const BROKEN_HOLDS = 3;
const HOLD_AGAIN_AFTER_MS = 5 * 60_000;

/** Keeps one room's view fresh, with at most one poll in flight. */
export class Poller {
  #feed: Feed = { view: null, connection: "connecting" };
  #listeners = new Set<() => void>();
  /** Cancels the request in flight, or the wait for the next. Null while stopped. */
  #cancel: (() => void) | null = null;
  #skewMs = 0;
  #usedAt = 0;
  #failures = 0;
  #brokenHolds = 0;
  #shortPollUntil = 0;

  constructor(private readonly deps: PollerDependencies) {}

  feed = (): Feed => this.#feed;

  /** The time on the server's clock. */
  now = (): Instant => this.deps.now() + this.#skewMs;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Asks at once for the whole view, dropping any request made before now. */
  wake = (): void => {
    this.stop();
    this.#usedAt = this.deps.now();
    void this.#ask({ wait: 0 });
  };

  /** Call this when someone uses the tab. It resumes a paused poller. */
  touch = (): void => {
    this.#usedAt = this.deps.now();
    if (this.#feed.connection === "paused" && !this.#cancel) this.wake();
  };

  stop = (): void => {
    this.#cancel?.();
    this.#cancel = null;
  };

  /**
   * Sends a command once, and shows the view in its reply. The held request stays open, and will not
   * bring that view. So if the reply is late or lost, this asks for the view again.
   */
  send = async (command: Command, id: string): Promise<Reply<ViewReply>> => {
    const catchUp = (): void => {
      if (this.#cancel) this.wake();
    };
    const cancelTimeout = this.deps.after(LATE_REPLY_MS, catchUp);
    const reply = await this.deps.post(command, id);
    cancelTimeout();
    if (reply.ok) this.#offer(reply.value.view);
    else if (reply.reason === "offline") catchUp();
    return reply;
  };

  /** Shows a view, unless it is older than the last. */
  #offer(view: RoomView): void {
    if (view.version >= (this.#feed.view?.version ?? 0)) this.#show(view);
  }

  /** Whether a poll's view suggests that the store has lost its last writes. */
  #seemsRewound({ version, serverNow }: RoomView): boolean {
    const shown = this.#feed.view;
    return (
      shown !== null && version < shown.version && serverNow - shown.serverNow >= REWOUND_AFTER_MS
    );
  }

  #show(view: RoomView): void {
    if (!this.#isIdle()) this.#usedAt = this.deps.now();
    this.#skewMs = view.serverNow - this.deps.now();
    this.#publish({ view });
  }

  async #ask(query: StateQuery, afterFailedHold = false): Promise<void> {
    const askedAt = this.deps.now();
    const shown = this.#feed.view;
    const reply = await this.#request(query);
    if (!reply) return;
    if (!reply.ok) return this.#fail(reply, query.wait > 0);

    this.#failures = 0;
    if (query.wait > 0) this.#brokenHolds = 0;
    // The server answers a short poll, so it is a proxy on the way that cuts the held ones.
    if (afterFailedHold && ++this.#brokenHolds >= BROKEN_HOLDS) {
      this.#shortPollUntil = this.deps.now() + HOLD_AGAIN_AFTER_MS;
    }
    const view = reply.value?.view;
    if (view && this.#seemsRewound(view)) {
      // If a command's reply came meanwhile, this may only be a late view from an instance whose
      // clock is ahead. A new request settles it.
      if (shown !== this.#feed.view) return this.wake();
      this.#show(view);
    } else if (view) this.#offer(view);
    this.#publish({ connection: "live" });

    if (this.deps.now() < this.#shortPollUntil) {
      return this.#schedule(this.deps.hidden() ? SHORT_POLL_HIDDEN_MS : SHORT_POLL_MS, 0);
    }
    // A server that will not hold a request must not be asked in a tight loop.
    const noNews = query.wait > 0 && (view?.version ?? 0) <= (query.since ?? 0);
    this.#schedule(noNews ? askedAt + SHORT_POLL_MS - this.deps.now() : 0, WAIT_SECONDS);
  }

  /** The reply, or null if the request was cancelled. */
  async #request(query: StateQuery): Promise<Reply<ViewReply | null> | null> {
    const request = new AbortController();
    const cancelTimeout = this.deps.after(query.wait * 1000 + GRACE_MS, () => request.abort());
    const cancel = (): void => request.abort();
    this.#cancel = cancel;
    const reply = await this.deps.ask(query, request.signal);
    cancelTimeout();
    if (this.#cancel !== cancel) return null;
    this.#cancel = null;
    return reply;
  }

  #fail({ reason, retryAfterMs = 0 }: Failure, held: boolean): void {
    if (reason === "room-not-found" || reason === "multiplayer-unavailable") {
      return this.#publish({ connection: reason });
    }
    this.#failures += 1;
    // Held requests get cut now and then, so one such failure does not show as being offline.
    if (!held) this.#publish({ connection: reason === "rate-limited" ? reason : "offline" });
    const { deadline = null, clocks = [] } = this.#feed.view ?? {};
    const isTimed = deadline !== null || clocks.some((clock) => clock?.deadline);
    const backoff = Math.min(
      isTimed ? MAX_TIMED_BACKOFF_MS : MAX_BACKOFF_MS,
      FIRST_BACKOFF_MS * 2 ** (this.#failures - 1),
    );
    this.#schedule(Math.max(retryAfterMs, backoff * (1 - this.deps.random() / 4)), 0, held);
  }

  #schedule(delayMs: number, wait: number, afterFailedHold = false): void {
    if (!this.#isIdle()) this.#usedAt = this.deps.now();
    if (this.deps.now() - this.#usedAt >= PAUSE_AFTER_IDLE_MS) {
      return this.#publish({ connection: "paused" });
    }
    const ask = (): void => void this.#ask({ since: this.#since(wait), wait }, afterFailedHold);
    // Browsers slow the timers of a hidden tab, so there is none between held requests.
    if (delayMs <= 0) ask();
    else this.#cancel = this.deps.after(delayMs, ask);
  }

  /**
   * The version to ask from. Only a held request is told that a room has gone back, so a short poll
   * asks for the whole view now and then.
   */
  #since(wait: number): number | undefined {
    const { view } = this.#feed;
    const isOld = view !== null && this.now() - view.serverNow >= WAIT_SECONDS * 1000;
    return wait === 0 && isOld ? undefined : view?.version;
  }

  #isIdle(): boolean {
    // A pupil who has answered all of their homework is `done`, perhaps weeks before it is finished.
    return this.deps.hidden() || ["finished", "done"].includes(this.#feed.view?.phase ?? "");
  }

  #publish(change: Partial<Feed>): void {
    const next = { ...this.#feed, ...change };
    if (next.view === this.#feed.view && next.connection === this.#feed.connection) return;
    this.#feed = next;
    for (const listener of this.#listeners) listener();
  }
}
