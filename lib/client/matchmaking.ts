import type { Level } from "../games/game";
import type { Command } from "../rooms/commands";
import type { Api, Failure, FailureReason } from "./api";
import type { After } from "./timers";

export const ASK_EVERY_MS = 1500;

const RETRYABLE: readonly FailureReason[] = [
  "offline",
  "rate-limited",
  "server-busy",
  "storage-unreachable",
  "storage-full",
  "internal-error",
];

export type MatchmakingDependencies = {
  api: Pick<Api, "guest" | "post" | "command">;
  newId(): string;
  after: After;
  onFound(code: string): void;
  /**
   * Called with each failure, and with null once the server answers again. A `final` one ends the
   * search.
   */
  onTrouble(trouble: { failure: FailureReason; final: boolean } | null): void;
};

/**
 * A quick match's search for a rival. Its requests go one at a time, since any reply may name
 * another room.
 */
export class Matchmaking {
  /** The room in which the player waits, according to the last reply. */
  code: string | null = null;
  private readonly id: string;
  private identified = false;
  private over = false;
  private queue: Promise<unknown> = Promise.resolve();
  private stopTimer = (): void => undefined;

  constructor(
    private readonly wanted: { game: string; name?: string },
    private readonly deps: MatchmakingDependencies,
  ) {
    this.id = deps.newId();
    void this.enqueue(() => this.ask());
  }

  /**
   * Resolves to true if the search ended with no game, and false if a rival was found just before.
   */
  cancel(): Promise<boolean> {
    return this.enqueue(async () => {
      if (this.over) return this.code === null;
      const failure = await this.send({ type: "leave", step: "waiting" });
      if (failure === "too-late") this.found();
      else this.abandon();
      return this.code === null;
    });
  }

  /**
   * Seats a computer, unless a person has just joined. It resolves to null, or to a failure, after
   * which the search goes on.
   */
  playComputer(computer: Level): Promise<FailureReason | null> {
    return this.enqueue(async () => {
      if (this.over) return null;
      const failure = await this.send({ type: "fill", computer });
      if (failure !== null && failure !== "wrong-phase") return failure;
      this.found();
      return null;
    });
  }

  private enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  private async ask(): Promise<void> {
    if (this.over) return;
    const { api, onTrouble } = this.deps;
    const { game, name } = this.wanted;
    const guest = this.identified ? null : await api.guest(name);
    if (guest && !guest.ok) return this.failed(guest);
    this.identified = true;

    const reply = await api.post("/api/room/quick", { game, id: this.id });
    if (!reply.ok) return this.failed(reply);
    this.code = reply.value.code;
    onTrouble(null);
    if (reply.value.view.phase === "waiting") this.askIn(ASK_EVERY_MS);
    else this.found();
  }

  private failed({ reason, retryAfterMs = 0 }: Failure): void {
    const final = !RETRYABLE.includes(reason);
    this.deps.onTrouble({ failure: reason, final });
    if (!final) this.askIn(Math.max(ASK_EVERY_MS, retryAfterMs));
  }

  private askIn(ms: number): void {
    this.stopTimer = this.deps.after(ms, () => void this.enqueue(() => this.ask()));
  }

  private async send(command: Command): Promise<FailureReason | null> {
    if (this.code === null) return "offline";
    const reply = await this.deps.api.command(this.code, command, this.deps.newId());
    return reply.ok ? null : reply.reason;
  }

  private found(): void {
    this.over = true;
    this.stopTimer();
    if (this.code !== null) this.deps.onFound(this.code);
  }

  /**
   * Ends the search. The server need not have heard, since it skips a player who has stopped
   * asking.
   */
  private abandon(): void {
    this.over = true;
    this.stopTimer();
    this.code = null;
  }
}
