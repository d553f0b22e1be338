import { below, numberedSeed, pick, seededRandom, shuffled } from "../../../lib/games/random";

type Several<Item> = [Item, Item, Item, Item, Item, ...Item[]];

export type Dice = {
  /** Both ends included. */
  int: (least: number, most: number) => number;
  pick: <const Item>(items: readonly Item[]) => Item;
  /** All the items, of which there must be five or more, in a new order. */
  mix: <Item>(items: readonly Item[]) => Several<Item>;
  some: <Item>(count: number, items: readonly Item[]) => Item[];
  /** Every whole number from one to the other, in a new order. */
  ints: (least: number, most: number) => Several<number>;
};

function isSeveral<Item>(items: Item[]): items is Several<Item> {
  return items.length >= 5;
}

/** Each template has its own sequence, so that changing one leaves the draws of the others. */
export function diceFor(name: string): Dice {
  const random = seededRandom(numberedSeed(1), name);
  const mix = <Item>(items: readonly Item[]): Several<Item> => {
    const mixed = shuffled(items, random);
    if (!isSeveral(mixed)) throw new Error(`${name} mixes fewer than five items`);
    return mixed;
  };
  return {
    int: (least, most) => least + below(most - least + 1, random),
    pick: (items) => pick(items, random),
    mix,
    some: (count, items) => shuffled(items, random).slice(0, count),
    ints: (least, most) => mix(Array.from({ length: most - least + 1 }, (_, at) => least + at)),
  };
}
