/** All that players can say in a room. There is no free text, so there is nothing to moderate. */
export const REACTIONS = ["hello", "good-luck", "nice", "oops", "thanks", "good-game"] as const;
export type Reaction = (typeof REACTIONS)[number];
