import { FREE, RING_STRIDE, type Geometry } from "./geometry";

/** Finds which sides each stone's group touches. */
export class Reach {
  /** By cell; 0 for a free cell and for off the board. */
  readonly sides: Uint8Array;
  private readonly seen: Uint8Array;
  private readonly group: Uint8Array;

  constructor(private readonly geometry: Geometry) {
    this.sides = new Uint8Array(geometry.cells + 1);
    this.seen = new Uint8Array(geometry.cells + 1);
    this.group = new Uint8Array(geometry.cells);
  }

  measure(stones: Uint8Array): void {
    this.seen.fill(0);
    this.sides.fill(0);
    for (let cell = 0; cell < this.geometry.cells; cell++) {
      if (stones[cell] !== FREE && !this.seen[cell]) this.flood(stones, cell);
    }
  }

  private flood(stones: Uint8Array, from: number): void {
    const { seen, group } = this;
    const { ring, sides } = this.geometry;
    let touched = 0;
    let members = 1;
    group[0] = from;
    seen[from] = 1;
    for (let member = 0; member < members; member++) {
      const cell = group[member]!;
      touched |= sides[cell]!;
      for (let at = 0; at < 6; at++) {
        const next = ring[cell * RING_STRIDE + at]!;
        if (stones[next] !== stones[from] || seen[next]) continue;
        seen[next] = 1;
        group[members++] = next;
      }
    }
    for (let member = 0; member < members; member++) this.sides[group[member]!] = touched;
  }
}
