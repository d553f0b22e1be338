// Y worked out again, sharing nothing with the product: cells are [x, y, z], and no search is clever.
import fc from "fast-check";

export function cubes(size) {
  const cells = [];
  for (let x = size - 1; x >= 0; x--) {
    for (let y = 0; x + y < size; y++) cells.push([x, y, size - 1 - x - y]);
  }
  return cells;
}

const shapes = new Map();

function shapeOf(size) {
  if (!shapes.has(size)) {
    const cells = cubes(size);
    const touch = (a, b) => a.reduce((sum, each, axis) => sum + Math.abs(each - b[axis]), 0) === 2;
    const near = cells.map((a) => cells.flatMap((b, index) => (touch(a, b) ? [index] : [])));
    const sides = [0, 1, 2].map((axis) => [...cells.keys()].filter((at) => cells[at][axis] === 0));
    shapes.set(size, { sides, near });
  }
  return shapes.get(size);
}

/** Floods in from each side. A stone that all three floods reach has won. */
export function floodWinner({ size, stones }) {
  const { sides, near } = shapeOf(size);
  const floods = stones.map(() => 0);
  for (const [earlier, side] of sides.entries()) {
    const wet = side.filter((at) => stones[at] !== null);
    for (const at of wet) {
      // It is wet already, or an earlier flood missed its group.
      if (floods[at] !== earlier) continue;
      floods[at]++;
      for (const next of near[at]) if (stones[next] === stones[at]) wet.push(next);
    }
  }
  return stones[floods.indexOf(sides.length)] ?? null;
}

const known = new Map();

/** Whether the player to move wins, by trying every move. The board is filled to its last cell. */
export function moverWins({ size, stones, turn }) {
  const key = `${turn}${stones.map((stone) => stone ?? ".").join("")}`;
  if (!known.has(key)) {
    const filledBy = (seat) => floodWinner({ size, stones: stones.map((stone) => stone ?? seat) });
    const settled = filledBy(0) === filledBy(1);
    const wins = settled
      ? filledBy(0) === turn
      : stones.some((_, at) => isWinningMove({ size, stones, turn }, at));
    known.set(key, wins);
  }
  return known.get(key);
}

export function isWinningMove({ size, stones, turn }, at) {
  return stones[at] === null && !moverWins({ size, stones: stones.with(at, turn), turn: 1 - turn });
}

export function anyBoard(sizes, stone = fc.constantFrom(0, 1, null)) {
  return fc.integer(sizes).chain((size) => {
    const length = (size * (size + 1)) / 2;
    return fc.record(
      {
        size: fc.constant(size),
        stones: fc.array(stone, { minLength: length, maxLength: length }),
      },
      { noNullPrototype: true },
    );
  });
}

/** A position that nobody has won, with at most that many free cells, and either player to move. */
export function anyOpenPosition(sizes, maxFree) {
  return fc
    .tuple(
      anyBoard(sizes, fc.noBias(fc.constantFrom(0, 1))),
      fc.nat(1),
      fc.infiniteStream(fc.noBias(fc.nat())),
    )
    .map(([{ size, stones }, turn, picks]) => {
      const freed = new Set();
      while (freed.size < Math.min(maxFree, stones.length - 1))
        freed.add(picks.next().value % stones.length);
      return { size, turn, stones: stones.map((stone, at) => (freed.has(at) ? null : stone)) };
    })
    .filter((position) => floodWinner(position) === null);
}
