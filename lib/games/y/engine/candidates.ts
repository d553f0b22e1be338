import { FEATURE_COUNT, FeatureExtractor, type PackedPosition } from "./features";
import { ALL_SIDES, FREE, NO_CELL, type Geometry } from "./geometry";
import { patternTables } from "./patterns";
import weights from "./weights.json";

/** The factor by which each value of each feature multiplies a move's odds. The file holds logarithms. */
const ODDS = Object.values(weights).map((values) => Float32Array.from(values, Math.exp));

/** A move counts as likely if its prior is at least this share of the average prior. */
const LIKELY = 0.4;

/**
 * Lists the moves worth searching in a position, with their priors. A move that wins at once, or
 * that blocks such a win, is listed alone. Otherwise it lists every free cell but those that the
 * patterns show to be inferior. So if the player can win at all, one of the listed moves wins.
 */
export class Candidates {
  count = 0;
  /** How many moves, at the front of the list, are likely enough to be searched from the first visit. */
  likely = 0;
  /** True if the list holds a single move, which wins at once. */
  wins = false;
  readonly cells: Uint8Array;
  /** Each move's probability of being the best, estimated with no search. The priors add up to 1. */
  readonly priors: Float32Array;
  private readonly extractor: FeatureExtractor;
  private readonly inferior = patternTables().inferior;

  constructor(geometry: Geometry) {
    this.cells = new Uint8Array(geometry.cells);
    this.priors = new Float32Array(geometry.cells);
    this.extractor = new FeatureExtractor(geometry);
  }

  /** `ratings` holds the network's log-odds by cell. If it is null, moves are rated by their features. */
  list(packed: PackedPosition, ratings: Float32Array | null): void {
    this.extractor.begin(packed);
    this.gather(packed, ratings, true);
    if (this.count === 0) this.gather(packed, ratings, false);
  }

  private gather(packed: PackedPosition, ratings: Float32Array | null, prune: boolean): void {
    const { extractor, cells, priors } = this;
    let count = 0;
    let total = 0;
    let threat = NO_CELL;
    for (let cell = 0; cell < cells.length; cell++) {
      if (packed.stones[cell] !== FREE) continue;
      extractor.extract(packed, cell);
      if (extractor.mySides === ALL_SIDES) return this.only(cell, true);
      if (extractor.theirSides === ALL_SIDES) threat = cell;
      if (prune && this.inferior[extractor.pattern]) continue;

      const odds = ratings ? Math.exp(ratings[cell]!) : oddsOf(extractor.features);
      cells[count] = cell;
      priors[count++] = odds;
      total += odds;
    }
    if (threat !== NO_CELL) return this.only(threat, false);
    this.count = count;
    this.wins = false;
    this.putLikelyFirst(total);
  }

  /** Normalises the odds into priors, and partitions the list in place with the likely moves first. */
  private putLikelyFirst(totalOdds: number): void {
    const { cells, priors, count } = this;
    let likely = 0;
    for (let each = 0; each < count; each++) {
      const cell = cells[each]!;
      const prior = priors[each]! / totalOdds;
      const place = prior * count >= LIKELY ? likely++ : each;
      cells[each] = cells[place]!;
      priors[each] = priors[place]!;
      cells[place] = cell;
      priors[place] = prior;
    }
    this.likely = likely;
  }

  private only(cell: number, wins: boolean): void {
    this.cells[0] = cell;
    this.priors[0] = 1;
    this.count = this.likely = 1;
    this.wins = wins;
  }
}

function oddsOf(features: Uint16Array): number {
  let odds = 1;
  for (let each = 0; each < FEATURE_COUNT; each++) odds *= ODDS[each]![features[each]!]!;
  return odds;
}
