import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { emptyBoard, type Cell } from "../../../lib/games/y/board";
import {
  forfeit,
  move,
  moveName,
  newPlay,
  type Play,
  type YAction,
} from "../../../lib/games/y/play";
import { Foul, type Entrant } from "./entrant";

type Pairing = {
  readonly blue: Entrant;
  readonly red: Entrant;
  readonly size: number;
  readonly swap: boolean;
  /** The first moves, which are played for the entrants. */
  readonly opening?: readonly Cell[];
  readonly signal: AbortSignal;
  onMove?(entrant: Entrant, tookMs: number): void;
};

/** `reason` says why, where the game was forfeited. */
export type Verdict = { play: Play; winner: Entrant; reason?: string };

/** Plays one game, which Blue starts. It throws if the signal cuts the game short. */
export async function referee(pairing: Pairing): Promise<Verdict> {
  const { blue, red, size, swap, opening = [], signal, onMove } = pairing;
  let play = newPlay({ ...emptyBoard(size), turn: 0 }, swap);
  /** The entrant that is being waited for, and so is to blame for a foul. */
  let asked = blue;
  try {
    for (asked of [blue, red]) await asked.begin?.(size);
    while (!play.outcome) {
      // Built-in levels never await I/O, so without this pause Ctrl-C would not be handled.
      await setImmediate(undefined, { signal });
      const mover = (asked = play.position.turn === 0 ? blue : red);
      const given = opening[play.moves.length];
      const began = performance.now();
      const action: YAction = given ? { type: "place", ...given } : await mover.choose(play);
      if (!given) onMove?.(mover, performance.now() - began);
      const before = play;
      play = afterLegal(play, action);
      const listeners = [blue, red].filter((each) => !play.outcome && (given || each !== mover));
      for (asked of listeners) await asked.hear?.(before, action);
    }
    return { play, winner: play.outcome.winners.includes(0) ? blue : red };
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof Foul)) throw error;
    // After a foul the entrant's state is unknown and it may still send output, so it is stopped.
    if (error.termination !== "resign") await asked.stop?.();
    const isBlue = asked === blue;
    return {
      play: forfeit(play, isBlue ? 0 : 1, error.termination),
      winner: isBlue ? red : blue,
      reason: `${isBlue ? "Blue" : "Red"} ${error.message}`,
    };
  }
}

function afterLegal(play: Play, action: YAction): Play {
  const next = move(play, action);
  if (next.ok) return next.value;
  const why = action.type === "swap" ? "is not allowed now" : "is taken";
  throw new Foul(`made an illegal move: ${moveName(play.position.size, action)} ${why}`);
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Turns Ctrl-C and similar signals into an `AbortSignal`. */
export class Interruption {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  /** 0, or the exit status that a shell expects after that signal. */
  status = 0;

  /** Does the work until it is done or interrupted, and then stops the entrants. */
  async guard(entrants: readonly Entrant[], work: () => Promise<void>): Promise<void> {
    const interrupt = (name: NodeJS.Signals): void => {
      this.status = 128 + constants.signals[name];
      this.controller.abort();
    };
    for (const name of SIGNALS) process.on(name, interrupt);
    try {
      await work();
    } catch (error) {
      if (!this.signal.aborted) throw error;
    } finally {
      await Promise.all(entrants.map((entrant) => entrant.stop?.()));
      for (const name of SIGNALS) process.off(name, interrupt);
    }
  }
}
