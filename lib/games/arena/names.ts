import type { Seat } from "../game";

export const TEAMS = ["BLUE", "RED"] as const;
export type Team = (typeof TEAMS)[number];

export const LANES = ["TOP", "MID", "BOTTOM"] as const;
export type Lane = (typeof LANES)[number];

export const DUCKIES = ["ember", "bastion", "sparky", "patch"] as const;
export type Duckie = (typeof DUCKIES)[number];

export const ABILITY_OF = {
  ember: "overclock",
  bastion: "firewall",
  sparky: "debugger",
  patch: "hotfix",
} as const satisfies Record<Duckie, string>;
export type Ability = (typeof ABILITY_OF)[Duckie];

export const TECHNICAL_TOPICS = ["javascript", "sql", "regex", "bits", "web"] as const;
export type TechnicalTopic = (typeof TECHNICAL_TOPICS)[number];

/** `general` is general knowledge, from the bank of Versus. */
export const TOPICS = [...TECHNICAL_TOPICS, "general"] as const;
export type Topic = (typeof TOPICS)[number];

export const SEATS_OF: Readonly<Record<Team, readonly Seat[]>> = {
  BLUE: [0, 1, 2],
  RED: [3, 4, 5],
};

export function teamOf(seat: Seat): Team {
  return SEATS_OF.BLUE.includes(seat) ? "BLUE" : "RED";
}
