import { DEFAULT_SIZE } from "../board";
import type { Play, YAction } from "../play";
import { analyse, type Analysis, type Budget, type SearchResult } from "./analysis";
import { chooseInClassic, searchClassic, type ClassicRequest } from "./classic";
import type { Effort } from "./levels";
import { patternTables } from "./patterns";
import { Searchers } from "./searchers";
import { chooseInVariant } from "./variants";

export type { Budget, Analysis } from "./analysis";

/** A position to choose a move in. For a variant it must be the whole `Play`. */
export type MoveRequest = ClassicRequest & ({ variant?: undefined } | Play);

/** Y's computer player and analyst. It keeps its tree from one move to the next, and allocates it on first use. */
export class Engine {
  private readonly searchers: Searchers;

  /** With weights, `max` evaluates with the network. The other levels always use playouts. */
  constructor(weights: Float32Array | null = null) {
    this.searchers = new Searchers(weights);
  }

  /** Builds the lookup tables and the network now, so that the first move spends no time on them. */
  prepare(): this {
    patternTables();
    this.searchers.networkFor(DEFAULT_SIZE);
    return this;
  }

  choose(request: MoveRequest, effort: Effort): YAction {
    if (!request.variant || request.variant === "classic")
      return chooseInClassic(request, this.searchers, effort);
    const swapRule = request.swapRule && (request.canSwap || request.moves.length === 0);
    return chooseInVariant({ ...request, swapRule }, this.searchers, effort);
  }

  /** Analyses a game at full strength for the seat to move, without seeking traps. Throws if a roll is due. */
  analyse(play: Play, budget: Budget): Analysis {
    return analyse(play, (each, share) => this.search(each, share), budget);
  }

  private search(play: Play, budget: Budget): SearchResult {
    if (play.variant === "classic") return searchClassic(play, this.searchers, budget);
    return this.searchers.forVariant(play.variant, play.position.size).search(play, budget);
  }
}
