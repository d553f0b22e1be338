import type { Play } from "../../play";
import type { Variant } from "../../variants";
import { sum, type Budget, type SearchResult } from "../analysis";
import { geometryOf } from "../geometry";
import { amafIndex } from "../scoring";
import { EVEN, type RootMove, type Tree } from "../tree";
import { isRandomTurn, playoutsFor, turnsIn, type VariantPlayouts } from "./playouts";
import { VariantSearch } from "./search";
import { VariantState } from "./state";
import { Tactics } from "./tactics";

/** The steps of flat Monte Carlo that rate the root's moves before the tree search begins. */
const FLAT_STEPS = 60;
/** The softmax temperature that turns those ratings into priors. */
const TEMPERATURE = 0.03;

/** Searches one variant on one size of board: tactics first, then flat Monte Carlo, then a tree. */
export class VariantSearcher {
  private readonly state: VariantState;
  private readonly tactics: Tactics;
  private readonly playouts: VariantPlayouts;
  private readonly treeSearch: VariantSearch;

  constructor(
    readonly variant: Variant,
    readonly size: number,
    private readonly tree: Tree,
  ) {
    const geometry = geometryOf(size);
    this.state = new VariantState(geometry, variant);
    this.tactics = new Tactics(geometry, Math.min(...turnsIn(variant).map(({ stones }) => stones)));
    this.playouts = playoutsFor(variant, geometry);
    this.treeSearch = new VariantSearch(this.state, tree, this.tactics, this.playouts);
  }

  /** Whether just one move does not lose at once. */
  isForced(play: Play): boolean {
    this.state.load(play);
    return this.tactics.moves(this.state).length === 1;
  }

  search(play: Play, { random, spent }: Budget): SearchResult {
    const { state, tactics, treeSearch, tree } = this;
    state.load(play);
    const immediateResult = tactics.immediateResult(state);
    const cells = immediateResult === 1 ? [tactics.winningCell(state)] : tactics.moves(state);
    if (immediateResult !== null) {
      const rootMoves = cells.map((cell) => ({
        cell,
        chance: immediateResult,
        visits: 1,
        prior: 1,
      }));
      return { rootMoves, proved: true };
    }

    // With a coin for every stone, perfect play wins just as often as a random filling does, and the
    // best cell is the one that most often decides that filling. A tree would only add noise.
    const flatSteps = isRandomTurn(this.variant) ? Infinity : FLAT_STEPS;
    this.playouts.seed(random() * 2 ** 32);
    const guesses = this.flatMonteCarlo(cells, (taken) => taken < flatSteps && spent() < 1);
    if (spent() >= 1) return { rootMoves: guesses, proved: false };

    treeSearch.begin(guesses);
    do treeSearch.step();
    while (!tree.isDone && spent() < 1);
    return { rootMoves: tree.rootMoves(), proved: tree.isProved };
  }

  /**
   * Rates every move at once, by the playouts in which the mover got its cell, and lists the best
   * first. No move has visits of its own, so `visits` repeats the prior.
   */
  private flatMonteCarlo(cells: readonly number[], goesOn: (taken: number) => boolean): RootMove[] {
    const { state, playouts } = this;
    const totals = new Float64Array(playouts.amaf.length);
    let taken = 0;
    do {
      playouts.run(state);
      for (const cell of cells) {
        const at = amafIndex(cell, state.turn);
        totals[at]! += playouts.amaf[at]!;
        totals[at + 1]! += playouts.amaf[at + 1]!;
      }
    } while (goesOn(++taken));

    const chances = cells.map((cell) => {
      const held = amafIndex(cell, state.turn);
      return (totals[held + 1]! + EVEN) / (totals[held]! + 1);
    });
    const odds = chances.map((chance) => Math.exp(chance / TEMPERATURE));
    const allOdds = sum(odds);
    return cells
      .map((cell, at) => {
        const prior = odds[at]! / allOdds;
        return { cell, chance: chances[at]!, prior, visits: prior };
      })
      .sort((a, b) => b.chance - a.chance);
  }
}
