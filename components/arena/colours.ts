export const TEAM_FILL = { BLUE: "bg-team-blue text-on-team", RED: "bg-team-red text-on-team" };
export const TEAM_INK = { BLUE: "text-team-blue", RED: "text-team-red" };
export const TEAM_EDGE = { BLUE: "border-team-blue", RED: "border-team-red" };
