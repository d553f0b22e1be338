// This is apart from `record.ts`, which would bring zod to the analysis board.

/** An instant's date in this device's time zone, as YGN writes it. */
export function dayOf(instant: number): string {
  const date = new Date(instant);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}
