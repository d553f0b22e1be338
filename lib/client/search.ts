import type { Level } from "../games/game";
import type { Command } from "../rooms/commands";
import type { Api, FailureReason } from "./api";
import type { After } from "./timers";

export const ASK_EVERY_MS = 1500;

/** Asking again may get past these. */
const PASSING: readonly FailureReason[] = [
  "offline",
  "rate-limited",
  "server-busy",
  "storage-unreachable",
  "storage-full",
  "internal-error",
];

export type SearchParts = {
  api: Pick<Api, "guest" | "post" | "command">;
  newId(): string;
  after: After;
  onFound(code: string): void;
  /** Null once the server answers again. A failure that is `final` has ended the search. */
  onTrouble(trouble: { failure: FailureReason; final: boolean } | null): void;
};

/** A search for a rival. Its requests go one at a time, as any answer may name another room. */
export class Search {
  /** Where the seeker waits, as far as is known. */
  code: string | null = null;
  private readonly id: string;
  private identified = false;
  private over = false;
  private queue: Promise<unknown> = Promise.resolve();
  private stopTimer = (): void => undefined;

  constructor(
    private readonly wanted: { game: string; name?: string },
    private readonly parts: SearchParts,
  ) {
    this.id = parts.newId();
    void this.inTurn(() => this.ask());
  }

  /** Resolves to whether it ended with no game. A rival may have been found just before. */
  cancel(): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.over) return this.code === null;
      const refusal = await this.send({ type: "leave", step: "waiting" });
      if (refusal === "too-late") this.found();
      else this.abandon();
      return this.code === null;
    });
  }

  /** Resolves to why not, where the search goes on. A person who came first is played instead. */
  playComputer(computer: Level): Promise<FailureReason | null> {
    return this.inTurn(async () => {
      if (this.over) return null;
      const refusal = await this.send({ type: "fill", computer });
      if (refusal !== null && refusal !== "wrong-phase") return refusal;
      this.found();
      return null;
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  private async ask(): Promise<void> {
    if (this.over) return;
    const { api, onTrouble } = this.parts;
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

  private failed({
    reason,
    retryAfterMs = 0,
  }: {
    reason: FailureReason;
    retryAfterMs?: number;
  }): void {
    const final = !PASSING.includes(reason);
    this.parts.onTrouble({ failure: reason, final });
    if (!final) this.askIn(Math.max(ASK_EVERY_MS, retryAfterMs));
  }

  private askIn(ms: number): void {
    this.stopTimer = this.parts.after(ms, () => void this.inTurn(() => this.ask()));
  }

  private async send(command: Command): Promise<FailureReason | null> {
    if (this.code === null) return "offline";
    const reply = await this.parts.api.command(this.code, command, this.parts.newId());
    return reply.ok ? null : reply.reason;
  }

  private found(): void {
    this.over = true;
    this.stopTimer();
    if (this.code !== null) this.parts.onFound(this.code);
  }

  /** Even if the server never heard: it skips a seeker who has gone silent. */
  private abandon(): void {
    this.over = true;
    this.stopTimer();
    this.code = null;
  }
}
