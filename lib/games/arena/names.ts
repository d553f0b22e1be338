import type { Seat } from "../game";
import { TECHNICAL_TOPICS } from "../questions/dealing";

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

/** `general` is general knowledge, from any category. */
export const TOPICS = [...TECHNICAL_TOPICS, "general"] as const;
export type Topic = (typeof TOPICS)[number];

export const SEATS_OF: Readonly<Record<Team, readonly Seat[]>> = {
  BLUE: [0, 1, 2],
  RED: [3, 4, 5],
};

export function teamOf(seat: Seat): Team {
  return SEATS_OF.BLUE.includes(seat) ? "BLUE" : "RED";
}
