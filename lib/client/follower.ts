import type { FollowedRoom, FollowReply } from "../api/following";
import type { Instant } from "../games/game";
import type { Reply } from "./api";
import type { After } from "./timers";

/**
 * The latest state of each room, by its code. Null means that the room no longer needs this player.
 */
export type RoomNews = Readonly<Record<string, FollowedRoom | null | undefined>>;

/** What the leading tab tells the others, with each request and each reply. */
export type TabMessage = {
  readonly tab: string;
  readonly usedAt: Instant;
  readonly news: RoomNews;
  /** The leading tab is closing, and another must take over. */
  readonly closing: boolean;
};

export type FollowQuery = {
  codes: readonly string[];
  reviewing: string | null;
  since: string | null;
  wait: number;
  active: boolean;
};

export type FollowerDependencies = {
  /** This tab's id. */
  tab: string;
  ask(query: FollowQuery, signal: AbortSignal): Promise<Reply<FollowReply>>;
  tellOtherTabs(message: TabMessage): void;
  onNews(news: RoomNews): void;
  now(): Instant;
  after: After;
};

const WAIT_SECONDS = 25;
/** A request, or the leading tab, is given up on after this much silence. */
const SILENCE_MS = WAIT_SECONDS * 1000 + 10_000;
const SHORTEST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;
/**
 * The longest pause while a clock runs. A clock resumes right after an outage, so its player must
 * hear soon.
 */
const LONGEST_TIMED_PAUSE_MS = 2000;
/** For this long after they last used the app, the player counts as present. */
const ACTIVE_FOR_MS = 5 * 60_000;
/**
 * For this long after they last used the app, the player still gets notices. Then polling stops
 * until they return.
 */
const AWAKE_FOR_MS = 30 * 60_000;

/**
 * Follows a player's rooms with one held request. HTTP/1.1 allows a browser six connections to a
 * site, so only one tab leads: the one that was used last. It passes its news on to the others.
 */
export class Follower {
  #codes: readonly string[] = [];
  #reviewing: string | null = null;
  #cursor: string | null = null;
  #leading = false;
  #usedAt: Instant;
  /** When any other tab was last used, as far as is known. */
  #usedElsewhereAt: Instant = -Infinity;
  #failures = 0;
  #isOnTheClock = false;
  /** Cancels the request in flight, or the wait for the next. */
  #cancel = (): void => undefined;

  /**
   * The tab starts as idle, since one that opens in the background does not show that anyone is
   * there.
   */
  constructor(private readonly deps: FollowerDependencies) {
    this.#usedAt = deps.now() - ACTIVE_FOR_MS;
  }

  get isLeading(): boolean {
    return this.#leading;
  }

  /** Sets the rooms to ask about, and the match whose review is open. */
  follow(codes: readonly string[], reviewing: string | null): void {
    if (String(codes) === String(this.#codes) && reviewing === this.#reviewing) return;
    this.#codes = codes;
    this.#reviewing = reviewing;
    if (this.#leading) this.lead();
  }

  /** Call this when someone uses the tab. */
  touch(): void {
    if (this.#leading && this.#idleMs() < ACTIVE_FOR_MS) this.#usedAt = this.deps.now();
    else this.wake();
  }

  /**
   * Call this when the tab becomes visible. It asks again, as its request may have died while the
   * device slept.
   */
  wake(): void {
    this.#usedAt = this.deps.now();
    this.lead();
  }

  /**
   * Takes the lead and asks at once, dropping any earlier request. A tab that was used later takes
   * the lead back.
   */
  lead(): void {
    this.#leading = true;
    this.#cursor = null;
    this.#failures = 0;
    void this.#ask();
  }

  /**
   * Tells the other tabs about the room on screen, which its own page polls and the follower does
   * not.
   */
  share(news: RoomNews): void {
    if (this.#leading) this.#broadcast(news);
  }

  /** Takes a message from another tab. Of two leaders, the one that was used later stays. */
  hear({ tab, usedAt, news, closing }: TabMessage): void {
    this.#usedElsewhereAt = Math.max(this.#usedElsewhereAt, usedAt);
    const outranks = usedAt === this.#usedAt ? tab > this.deps.tab : usedAt > this.#usedAt;
    if (this.#leading && (closing || !outranks)) return this.#broadcast({});
    if (closing) return this.lead();
    this.#leading = false;
    this.#schedule(SILENCE_MS, () => this.lead());
    this.deps.onNews(news);
  }

  stop(): void {
    if (this.#leading) this.#broadcast({}, true);
    this.#leading = false;
    this.#cancel();
    this.#cancel = () => undefined;
  }

  async #ask(): Promise<void> {
    this.#cancel();
    this.#cancel = () => undefined;
    if (this.#idleMs() >= AWAKE_FOR_MS) return;
    const codes = this.#codes;
    const again = (): void => void this.#ask();
    this.#broadcast({});
    if (codes.length === 0) return this.#schedule(WAIT_SECONDS * 1000, again);

    const askedAt = this.deps.now();
    const reply = await this.#request(codes);
    if (!reply) return;
    const isFinal = !reply.ok && ["unauthorized", "multiplayer-unavailable"].includes(reply.reason);
    if (!reply.ok && !isFinal) {
      const longestMs = this.#isOnTheClock ? LONGEST_TIMED_PAUSE_MS : LONGEST_PAUSE_MS;
      const backoffMs = Math.min(longestMs, SHORTEST_PAUSE_MS * 2 ** this.#failures++);
      // A request with no cursor is not held, so it also gets past a proxy that cuts held ones.
      this.#cursor = null;
      return this.#schedule(Math.max(backoffMs, reply.retryAfterMs ?? 0), again);
    }

    const { rooms, cursor } = reply.ok ? reply.value : { rooms: [], cursor: null };
    const news = Object.fromEntries(
      codes.map((code) => [code, rooms.find((room) => room.code === code) ?? null]),
    );
    // A server that will not hold a request must not be asked in a tight loop.
    const pauseMs = cursor === this.#cursor ? askedAt + SHORTEST_PAUSE_MS - this.deps.now() : 0;
    this.#cursor = cursor;
    this.#isOnTheClock = rooms.some(({ deadline }) => deadline !== null);
    this.#failures = 0;
    this.#broadcast(news);
    // Browsers slow the timers of a hidden tab, so there is none between held requests.
    if (rooms.length > 0 && pauseMs <= 0) again();
    else this.#schedule(rooms.length > 0 ? pauseMs : WAIT_SECONDS * 1000, again);
    this.deps.onNews(news);
  }

  /** The reply, or null if the request was cancelled. */
  async #request(codes: readonly string[]): Promise<Reply<FollowReply> | null> {
    const request = new AbortController();
    const cancel = (this.#cancel = () => request.abort());
    const cancelTimeout = this.deps.after(SILENCE_MS, cancel);
    const query = {
      codes,
      reviewing: this.#reviewing,
      since: this.#cursor,
      wait: this.#cursor === null ? 0 : WAIT_SECONDS,
      active: this.#idleMs() < ACTIVE_FOR_MS,
    };
    const reply = await this.deps.ask(query, request.signal);
    cancelTimeout();
    return this.#cancel === cancel ? reply : null;
  }

  #schedule(delayMs: number, run: () => void): void {
    this.#cancel();
    this.#cancel = this.deps.after(delayMs, run);
  }

  #idleMs(): number {
    return this.deps.now() - Math.max(this.#usedAt, this.#usedElsewhereAt);
  }

  #broadcast(news: RoomNews, closing = false): void {
    this.deps.tellOtherTabs({ tab: this.deps.tab, usedAt: this.#usedAt, news, closing });
  }
}
