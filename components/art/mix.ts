/** A CSS colour made of `percent` of the first colour, and the rest of the second. */
export function mix(colour: string, percent: number, rest: string): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${rest})`;
}
