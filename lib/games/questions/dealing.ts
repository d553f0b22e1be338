/** What the banks ask about, and so what a game may request. */
export const CATEGORIES = [
  "geography",
  "people",
  "history",
  "food",
  "space",
  "science",
  "sport",
] as const;
export type Category = (typeof CATEGORIES)[number];

export const TECHNICAL_TOPICS = ["javascript", "sql", "regex", "bits", "web"] as const;
export type TechnicalTopic = (typeof TECHNICAL_TOPICS)[number];
