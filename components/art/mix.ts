export function mix(colour: string, percent: number, rest: string): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${rest})`;
}
