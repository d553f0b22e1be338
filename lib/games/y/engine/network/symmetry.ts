/** How many numbers the network keeps for each triangle. The kernel is written for 32. */
export const CHANNELS = 32;

/** The board's rotations and reflections, each as where it sends the three axes. */
const SYMMETRIES = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];
type Symmetry = readonly number[];

/**
 * A rotation or reflection of the board permutes the channels. The first three follow a triangle's
 * corners and the next three its sides. Two are invariant, and the rest come in groups of six, one
 * channel for each symmetry.
 */
export const STILL_CHANNEL = 6;
const FIRST_SIX = 8;

function channelUnder(symmetry: Symmetry, channel: number): number {
  if (channel < STILL_CHANNEL) return channel - (channel % 3) + symmetry[channel % 3]!;
  if (channel < FIRST_SIX) return channel;
  const place = (channel - FIRST_SIX) % 6;
  const [first, second] = SYMMETRIES[place]!.map((axis) => symmetry[axis]);
  return channel - place + SYMMETRIES.findIndex(([a, b]) => a === first && b === second);
}

/** Moves the digits of a number in base 3, as the first channels move. */
function digitsUnder(symmetry: Symmetry, code: number): number {
  let moved = 0;
  for (let digit = 0; code > 0; digit++, code = Math.floor(code / 3))
    moved += (code % 3) * 3 ** channelUnder(symmetry, digit);
  return moved;
}

/** The kinds of table: how many rows of channels each has, and where a symmetry sends a row. */
const SHAPES = {
  /** By the stones on a triangle's six cells. */
  pattern: { rows: 3 ** 6, under: digitsUnder },
  /** By whether a triangle is 0, 1 or more cells from each side. */
  place: { rows: 3 ** 3, under: digitsUnder },
  matrix: { rows: CHANNELS, under: channelUnder },
  /** A matrix for each axis. */
  matrices: {
    rows: 3 * CHANNELS,
    under: (symmetry: Symmetry, row: number) =>
      CHANNELS * symmetry[Math.floor(row / CHANNELS)]! + channelUnder(symmetry, row % CHANNELS),
  },
};
export type Shape = keyof typeof SHAPES;

/**
 * Which of `count` weights each entry of a table has. Entries that a symmetry exchanges share one, so
 * the network sees every rotation and reflection of a position alike, with a sixth of the weights.
 */
export type Ties = { readonly weightOf: Int16Array; readonly count: number };

const known: Partial<Record<Shape, Ties>> = {};

export function tiesOf(shape: Shape): Ties {
  return (known[shape] ??= tie(shape));
}

function tie(shape: Shape): Ties {
  const { rows, under } = SHAPES[shape];
  const channels = SYMMETRIES.map((symmetry) =>
    Array.from({ length: CHANNELS }, (_, channel) => channelUnder(symmetry, channel)),
  );
  const weightOf = new Int16Array(rows * CHANNELS).fill(-1);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    if (weightOf[row * CHANNELS] !== -1) continue;
    const images = SYMMETRIES.map((symmetry) => CHANNELS * under(symmetry, row));
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (weightOf[row * CHANNELS + channel] !== -1) continue;
      for (let each = 0; each < 6; each++)
        weightOf[images[each]! + channels[each]![channel]!] = count;
      count++;
    }
  }
  return { weightOf, count };
}
