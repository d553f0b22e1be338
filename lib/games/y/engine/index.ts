import { DEFAULT_SIZE } from "../board";
import type { Play, YAction } from "../play";
import { chooseInClassic, studyClassic, type ClassicQuestion } from "./classic";
import { judgement, type Budget, type Judgement, type Study } from "./judgement";
import type { Effort } from "./levels";
import { Minds } from "./minds";
import { patternTables } from "./patterns";
import { chooseInVariant } from "./variants";

export type { Budget, Judgement } from "./judgement";

/** A variant needs its whole game. */
export type Question = ClassicQuestion & ({ variant?: undefined } | Play);

/** Chooses moves. It keeps its tree for its next move, and takes its memory only when first asked. */
export class Engine {
  private readonly minds: Minds;

  /** `max` uses the network if it is given weights. All else is guided by playouts. */
  constructor(weights: Float32Array | null = null) {
    this.minds = new Minds(weights);
  }

  /** Builds its tables now, so that its first move does not spend its time on them. */
  prepare(): this {
    patternTables();
    this.minds.expertiseFor(DEFAULT_SIZE);
    return this;
  }

  choose(question: Question, effort: Effort): YAction {
    if (!question.variant || question.variant === "classic")
      return chooseInClassic(question, this.minds, effort);
    const swapRule = question.swapRule && (question.canSwap || question.moves.length === 0);
    return chooseInVariant({ ...question, swapRule }, this.minds, effort);
  }

  /** What `max` makes of a game, for whoever is to move, with no thought of traps. No roll may be due. */
  judge(play: Play, budget: Budget): Judgement {
    return judgement(play, (each, share) => this.study(each, share), budget);
  }

  private study(play: Play, budget: Budget): Study {
    if (play.variant === "classic") return studyClassic(play, this.minds, budget);
    return this.minds.forVariant(play.variant, play.position.size).study(play, budget);
  }
}
