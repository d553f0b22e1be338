import type { Play } from "../../play";
import type { Variant } from "../../variants";
import { geometryOf } from "../geometry";
import type { Budget, Study } from "../judgement";
import type { Opinion } from "../opinions";
import { sum } from "../sum";
import { tallyAt } from "../tally";
import { EVEN, type Tree } from "../tree";
import { Field } from "./field";
import { Lookahead } from "./lookahead";
import { Tactics } from "./tactics";
import { isRandomTurn, trialsFor, turnsIn, type Trials } from "./trials";

/** The first steps rate every move at once, by the random games in which its player got that cell. */
const GLANCES = 60;
/** A move's share of the attention falls by a factor of e for each such step below the best. */
const SPREAD = 0.03;

/** What thinks about one variant on one size of board. */
export class VariantMind {
  private readonly field: Field;
  private readonly tactics: Tactics;
  private readonly trials: Trials;
  private readonly lookahead: Lookahead;

  constructor(
    readonly variant: Variant,
    readonly size: number,
    private readonly tree: Tree,
  ) {
    const geometry = geometryOf(size);
    this.field = new Field(geometry, variant);
    this.tactics = new Tactics(geometry, Math.min(...turnsIn(variant).map(({ stones }) => stones)));
    this.trials = trialsFor(variant, geometry);
    this.lookahead = new Lookahead(this.field, tree, this.tactics, this.trials);
  }

  /** Whether just one move does not lose at once. */
  isForced(play: Play): boolean {
    this.field.load(play);
    return this.tactics.moves(this.field).length === 1;
  }

  study(play: Play, { random, spent }: Budget): Study {
    const { field, tactics, lookahead, tree } = this;
    field.load(play);
    const verdict = tactics.verdict(field);
    const cells = verdict === 1 ? [tactics.winningCell(field)] : tactics.moves(field);
    if (verdict !== null) {
      const opinions = cells.map((cell) => ({ cell, chance: verdict, visits: 1, prior: 1 }));
      return { opinions, proved: true };
    }

    // With a coin for every stone, perfect play wins just as often as a random filling does, and the
    // best cell is the one that most often decides that filling. A tree would only add noise.
    const glances = isRandomTurn(this.variant) ? Infinity : GLANCES;
    this.trials.seed(random() * 2 ** 32);
    const guesses = this.glance(cells, (taken) => taken < glances && spent() < 1);
    if (spent() >= 1) return { opinions: guesses, proved: false };

    lookahead.begin(guesses);
    do lookahead.step();
    while (!tree.isDone && spent() < 1);
    return { opinions: tree.opinions(), proved: tree.isProved };
  }

  /** The best first. Their `visits` are shares, as all were looked at together. */
  private glance(cells: readonly number[], goesOn: (taken: number) => boolean): Opinion[] {
    const { field, trials } = this;
    const totals = new Float64Array(trials.tally.length);
    let taken = 0;
    do {
      trials.run(field);
      for (const cell of cells) {
        const at = tallyAt(cell, field.turn);
        totals[at]! += trials.tally[at]!;
        totals[at + 1]! += trials.tally[at + 1]!;
      }
    } while (goesOn(++taken));

    const chances = cells.map((cell) => {
      const held = tallyAt(cell, field.turn);
      return (totals[held + 1]! + EVEN) / (totals[held]! + 1);
    });
    const odds = chances.map((chance) => Math.exp(chance / SPREAD));
    const allOdds = sum(odds);
    return cells
      .map((cell, at) => {
        const prior = odds[at]! / allOdds;
        return { cell, chance: chances[at]!, prior, visits: prior };
      })
      .sort((a, b) => b.chance - a.chance);
  }
}
