import type { LiveStore } from "../storage/contract";
import type { Time } from "../time";
import { Watcher } from "./watcher";

/** A player's next poll follows the last at once, and should find the subscription still there. */
const LINGER_MS = 10_000;

type Entry = { watcher: Watcher; users: number; cancelClosing?: () => void };

/** One watcher for each room that has held requests on this instance. */
export class Watchers {
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly live: LiveStore,
    private readonly time: Time,
  ) {}

  async using<Value>(code: string, hold: (watcher: Watcher) => Promise<Value>): Promise<Value> {
    const entry = this.entries.get(code) ?? {
      watcher: new Watcher(code, this.live, this.time),
      users: 0,
    };
    this.entries.set(code, entry);
    entry.cancelClosing?.();
    entry.users++;
    try {
      return await hold(entry.watcher);
    } finally {
      if (--entry.users === 0) {
        entry.cancelClosing = this.time.after(LINGER_MS, () => {
          this.entries.delete(code);
          entry.watcher.close();
        });
      }
    }
  }

  announce(code: string, version: number): void {
    this.entries.get(code)?.watcher.announce(version);
  }

  closeAll(): void {
    for (const { watcher } of this.entries.values()) watcher.close();
  }
}
