import { mix } from "@/components/art/mix";
import { SHIPS, type ShipId } from "@/lib/games/fleet/placement";

export { mix };

export const LINE = "var(--color-ship-line)";
export const DECK = "var(--color-ship-deck)";
export const WOOD = "var(--color-ship-wood)";
export const SAIL = "var(--color-ship-sail)";
export const FIRE = "var(--color-fire)";
export const FLAME = "var(--color-flame)";

export const PAPER = "var(--color-chart-paper)";
export const SEA = "var(--color-chart-sea)";
export const DEEP = "var(--color-chart-deep)";
export const INK = "var(--color-chart-ink)";
export const FOAM = "var(--color-chart-foam)";

/** The width of one cell, in the SVG units of a chart. */
export const UNIT = 40;

/** A ship's colour, with a darker and a paler tone of it. */
export function liveryOf(shipId: ShipId): { colour: string; dark: string; pale: string } {
  const { colour } = SHIPS[shipId];
  return { colour, dark: mix(colour, 62, LINE), pale: mix(colour, 28, SAIL) };
}

export function mastCount(shipId: ShipId): number {
  return SHIPS[shipId].size - 1;
}

export function times(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
