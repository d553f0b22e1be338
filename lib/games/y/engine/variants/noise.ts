/** Quick random bits. They are hashed, as Coin reads small differences from millions of them. */
export class Noise {
  /** In an array, where a 32-bit integer is never boxed. */
  private readonly count = new Int32Array(1);

  seed(bits: number): void {
    this.count[0] = bits;
  }

  bits(): number {
    let bits = (this.count[0] = (this.count[0]! + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return bits ^ (bits >>> 16);
  }

  below(limit: number): number {
    return ((this.bits() >>> 16) * limit) >>> 16;
  }
}
