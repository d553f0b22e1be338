import type { Variant } from "../variants";
import { networkGuide, type Guide } from "./guides";
import { Network } from "./network";
import { LARGEST } from "./network/lookups";
import { Search } from "./search";
import { Trapper } from "./traps";
import { Tree } from "./tree";
import { VariantMind } from "./variants/mind";

/** Smaller boards are solved outright. */
const SMALLEST_UNSOLVED = 6;

/** What thinks about one size of board. Only one with the network can set traps. */
export type Mind = { search: Search; trapper: Trapper | null };

/** What the network adds on one size of board. */
type Expertise = { guide: Guide; trapper: Trapper };

/** Builds each mind when it is first needed. They take turns with one tree, the bulk of their memory. */
export class Minds {
  private tree: Tree | null = null;
  private last: Mind | null = null;
  private lastVariant: VariantMind | null = null;
  private readonly expertise = new Map<number, Expertise | null>();

  constructor(private readonly weights: Float32Array | null) {}

  /** The same mind as last time, with its tree, where that is the one asked for. */
  for(size: number, withNetwork: boolean): Mind {
    const { guide, trapper = null } = (withNetwork && this.expertiseFor(size)) || {};
    if (this.last?.search.geometry.size !== size || this.last.trapper !== trapper)
      this.last = { search: new Search(size, (this.tree ??= new Tree()), guide), trapper };
    return this.last;
  }

  forVariant(variant: Variant, size: number): VariantMind {
    this.last?.search.forget();
    if (this.lastVariant?.variant !== variant || this.lastVariant.size !== size)
      this.lastVariant = new VariantMind(variant, size, (this.tree ??= new Tree()));
    return this.lastVariant;
  }

  expertiseFor(size: number): Expertise | null {
    const { expertise, weights } = this;
    if (!weights || size < SMALLEST_UNSOLVED || size > LARGEST) return null;
    if (!expertise.has(size)) expertise.set(size, newExpertise(size, weights));
    return expertise.get(size) ?? null;
  }
}

/** Null in a browser that has no WebAssembly SIMD, such as Safari before 16.4, or that forbids it. */
function newExpertise(size: number, weights: Float32Array): Expertise | null {
  try {
    const guide = networkGuide(new Network(size).load(weights));
    return { guide, trapper: new Trapper(size, guide) };
  } catch {
    return null;
  }
}
