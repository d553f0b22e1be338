import {
  endOfInputs,
  FIRST_BIAS,
  FLOOR,
  INPUT,
  INPUTS,
  MASK,
  MATRIX,
  RECORD,
  ROW,
  SECOND_BIAS,
  UNIT,
} from "./record";

/**
 * The forward pass, for the records from `start` up to `end`. About three channels in four are at
 * the floor (0), so only the matrix rows of the others are read. The sum's eight vectors are
 * separate variables so that they stay in registers.
 */
export function forward(start: usize, end: usize): void {
  for (let record = start; record < end; record += RECORD) {
    const first = load<usize>(record, FIRST_BIAS);
    const second = load<usize>(record, SECOND_BIAS);
    let a = f32x4.add(v128.load(first, 0), v128.load(second, 0));
    let b = f32x4.add(v128.load(first, 16), v128.load(second, 16));
    let c = f32x4.add(v128.load(first, 32), v128.load(second, 32));
    let d = f32x4.add(v128.load(first, 48), v128.load(second, 48));
    let e = f32x4.add(v128.load(first, 64), v128.load(second, 64));
    let f = f32x4.add(v128.load(first, 80), v128.load(second, 80));
    let g = f32x4.add(v128.load(first, 96), v128.load(second, 96));
    let h = f32x4.add(v128.load(first, 112), v128.load(second, 112));

    for (let input = record + INPUTS, last = endOfInputs(record); input < last; input += INPUT) {
      const source = load<usize>(input);
      const matrix = load<usize>(input, MATRIX);
      for (let mask = load<u32>(source, MASK); mask; mask &= mask - 1) {
        const channel: usize = ctz(mask);
        const times = v128.load32_splat(source + 4 * channel);
        const row = matrix + ROW * channel;
        a = f32x4.add(a, f32x4.mul(times, v128.load(row, 0)));
        b = f32x4.add(b, f32x4.mul(times, v128.load(row, 16)));
        c = f32x4.add(c, f32x4.mul(times, v128.load(row, 32)));
        d = f32x4.add(d, f32x4.mul(times, v128.load(row, 48)));
        e = f32x4.add(e, f32x4.mul(times, v128.load(row, 64)));
        f = f32x4.add(f, f32x4.mul(times, v128.load(row, 80)));
        g = f32x4.add(g, f32x4.mul(times, v128.load(row, 96)));
        h = f32x4.add(h, f32x4.mul(times, v128.load(row, 112)));
      }
    }

    const unit = load<usize>(record, UNIT);
    const floor = v128.load32_splat(record, FLOOR);
    const low = i8x16.narrow_i16x8_s(keep(unit, a, b, floor), keep(unit + 32, c, d, floor));
    const high = i8x16.narrow_i16x8_s(keep(unit + 64, e, f, floor), keep(unit + 96, g, h, floor));
    store<u32>(unit, i8x16.bitmask(low) | (i8x16.bitmask(high) << 16), MASK);
  }
}

/** Stores eight channels, and returns a mask of those above the floor. */
function keep(at: usize, first: v128, second: v128, floor: v128): v128 {
  v128.store(at, first);
  v128.store(at, second, 16);
  return i16x8.narrow_i32x4_s(f32x4.gt(first, floor), f32x4.gt(second, floor));
}
