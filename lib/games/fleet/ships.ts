export const SHIP_IDS = [
  "thousand-sunny",
  "moby-dick",
  "going-merry",
  "oro-jackson",
  "red-force",
] as const;

export type ShipId = (typeof SHIP_IDS)[number];

type Ship = { readonly name: string; readonly size: number; readonly colour: string };

/** Largest first, like `SHIP_IDS`. */
export const SHIPS: Readonly<Record<ShipId, Ship>> = {
  "thousand-sunny": { name: "Thousand Sunny", size: 5, colour: "#e8a723" },
  "moby-dick": { name: "Moby Dick", size: 4, colour: "#5b9bd5" },
  "going-merry": { name: "Going Merry", size: 3, colour: "#5fae6b" },
  "oro-jackson": { name: "Oro Jackson", size: 3, colour: "#a67bd0" },
  "red-force": { name: "Red Force", size: 2, colour: "#dd5547" },
};
