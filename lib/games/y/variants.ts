import type { Seat } from "../game";

export const VARIANTS = ["classic", "master", "coin", "dice", "tabu", "holey", "why-not"] as const;
export type Variant = (typeof VARIANTS)[number];

export type Turn = { readonly seat: Seat; readonly stones: number };

/** `seat` is whose turn it would be in the classic game, and `placed` how many stones are down. */
type TurnStart = { seat: Seat; placed: number; roll: number };

/** How a variant's rules differ from the classic game's. */
type VariantRules = {
  /** The swap would unbalance a variant that has its own answer to the first player's advantage. */
  readonly noSwap?: true;
  /** The faces of the coin or die that is rolled before each turn, all equally likely. */
  readonly faces?: readonly number[];
  turn?(start: TurnStart): Turn;
  /** No stone may go next to the rival's last one. */
  readonly taboo?: true;
  /** The share of the cells that are blocked. */
  readonly holes?: number;
  readonly connectionLoses?: true;
};

export const VARIANT_RULES: Readonly<Record<Variant, VariantRules>> = {
  classic: {},
  // Each turn ends on an odd number of stones, so a position tells how many its turn has left.
  master: { noSwap: true, turn: ({ seat, placed }) => ({ seat, stones: 1 + (placed % 2) }) },
  coin: { noSwap: true, faces: [0, 1], turn: ({ roll }) => ({ seat: roll, stones: 1 }) },
  dice: {
    noSwap: true,
    faces: [1, 2, 3, 4, 5, 6],
    turn: ({ seat, roll }) => ({ seat, stones: roll }),
  },
  tabu: { taboo: true },
  holey: { holes: 0.12 },
  "why-not": { connectionLoses: true },
};

export function allowsSwap(variant: Variant): boolean {
  return !VARIANT_RULES[variant].noSwap;
}

export function turnIn(variant: Variant, start: TurnStart): Turn {
  return VARIANT_RULES[variant].turn?.(start) ?? { seat: start.seat, stones: 1 };
}

/** The variant with that name, ignoring case, spaces and hyphens. */
export function variantNamed(name: string): Variant | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[\s_\p{Pd}]/gu, "");
  return VARIANTS.find((variant) => letters(variant) === letters(name));
}
