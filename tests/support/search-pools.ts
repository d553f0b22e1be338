import { catalog } from "@/lib/server/games/catalog";
import { thinker } from "@/lib/games/thinker";

let ticks = 0;

/** A worker's job, on this thread. Its clock moves 5 ms at each step of a search. */
export const think = thinker(catalog, () => (ticks += 5));

/** A stand-in for both search pools, on this thread. While `paused`, it keeps its tasks waiting. */
export class InlineSearchPools {
  tasks = [];
  paused = false;
  private waiting = [];

  rooms = this;
  callers = this;

  async run(task) {
    this.tasks.push(task);
    if (this.paused) await new Promise((resolve) => this.waiting.push(resolve));
    return think(structuredClone(task));
  }

  resume() {
    this.paused = false;
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
