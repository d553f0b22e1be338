import type { Dice } from "../dice";
import type { Table } from "../recipe";

type Duck = { name: string; pond: string; eggs: number | null };

const NAMES = ["Ada", "Bea", "Cleo", "Dot", "Eva"];

/** Five ducks, in the order of the alphabet, that lay these numbers of eggs. */
export function flock<Eggs extends number | null>(
  dice: Dice,
  eggs: readonly Eggs[],
): (Duck & { eggs: Eggs })[] {
  const ponds = dice.mix(["east", "east", "west", "west", dice.pick(["east", "west", "north"])]);
  return eggs.slice(0, 5).map((laid, at) => {
    return { name: NAMES[at] ?? "", pond: ponds[at] ?? "", eggs: laid };
  });
}

export function ducks(rows: readonly Duck[], ...columns: (keyof Duck)[]): Table[] {
  return [{ name: "ducks", columns, rows: rows.map((duck) => columns.map((key) => duck[key])) }];
}

export function column(name: string, heading: string, cells: (string | number | null)[]): Table {
  return { name, columns: [heading], rows: cells.map((cell) => [cell]) };
}

type Shop = { tables: Table[]; buyers: number[]; totals: number[] };

/** Three users, of whom one or two have no order. A stray order belongs to none of them. */
export function shop(dice: Dice, strayOrder = false): Shop {
  const active = dice.some(dice.pick([1, 2, 2]), [1, 2, 3]);
  const buyers = Array.from({ length: dice.int(3, 4) }, () => dice.pick(active));
  if (strayOrder) buyers[0] = 4;
  buyers.sort();
  const totals = dice
    .ints(1, 9)
    .slice(0, buyers.length)
    .map((total) => total * 10);
  const users = [1, 2, 3].map((id) => [id, dice.pick(["free", "pro"])]);
  const orders = buyers.map((buyer, at) => [buyer, totals[at] ?? 0]);
  return {
    tables: [
      { name: "users", columns: ["id", "plan"], rows: users },
      { name: "orders", columns: ["uid", "total"], rows: orders },
    ],
    buyers,
    totals,
  };
}

export function names(rows: readonly Duck[]): string {
  return rows.map(({ name }) => name).join(", ");
}
