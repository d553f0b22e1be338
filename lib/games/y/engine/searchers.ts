import type { Variant } from "../variants";
import { networkEvaluator, type Evaluator } from "./evaluators";
import { Network } from "./network";
import { LARGEST } from "./network/program";
import { Search } from "./search";
import { TrapSearch } from "./traps";
import { Tree } from "./tree";
import { VariantSearcher } from "./variants/searcher";

/** The solver handles smaller boards whole, so they need no network. */
const SMALLEST_UNSOLVED = 6;

/** The searches for one size of board. `trapSearch` is null unless the network is in use. */
type Searcher = { search: Search; trapSearch: TrapSearch | null };

/** The parts that need the network, for one size of board. */
type NetworkParts = { evaluator: Evaluator; trapSearch: TrapSearch };

/** Builds each searcher on first use and caches it. They all share one tree, which is most of their memory. */
export class Searchers {
  private tree: Tree | null = null;
  private last: Searcher | null = null;
  private lastVariant: VariantSearcher | null = null;
  private readonly networks = new Map<number, NetworkParts | null>();

  constructor(private readonly weights: Float32Array | null) {}

  /** Returns the previous searcher if it matches, so that its tree is reused. */
  for(size: number, withNetwork: boolean): Searcher {
    const { evaluator, trapSearch = null } = (withNetwork && this.networkFor(size)) || {};
    if (this.last?.search.geometry.size !== size || this.last.trapSearch !== trapSearch)
      this.last = { search: new Search(size, (this.tree ??= new Tree()), evaluator), trapSearch };
    return this.last;
  }

  forVariant(variant: Variant, size: number): VariantSearcher {
    this.last?.search.forget();
    if (this.lastVariant?.variant !== variant || this.lastVariant.size !== size)
      this.lastVariant = new VariantSearcher(variant, size, (this.tree ??= new Tree()));
    return this.lastVariant;
  }

  networkFor(size: number): NetworkParts | null {
    const { networks, weights } = this;
    if (!weights || size < SMALLEST_UNSOLVED || size > LARGEST) return null;
    if (!networks.has(size)) networks.set(size, newNetworkParts(size, weights));
    return networks.get(size) ?? null;
  }
}

/** Null in a browser that has no WebAssembly SIMD, such as Safari before 16.4, or that forbids it. */
function newNetworkParts(size: number, weights: Float32Array): NetworkParts | null {
  try {
    const evaluator = networkEvaluator(new Network(size).load(weights));
    return { evaluator, trapSearch: new TrapSearch(size, evaluator) };
  } catch {
    return null;
  }
}
