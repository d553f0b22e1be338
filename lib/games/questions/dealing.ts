import type { Random } from "../random";
import type { DealtQuestion, Question } from "./kinds";

/** What the bank's general questions are about. */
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

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * The kinds that a game can ask for by name: the bank has them, and a pack counts them. A mixed
 * match takes them in turn, and a pack's question of any other kind can take any of its turns.
 */
export const BASIC_KINDS = ["choice", "number"] as const;
export type BasicKind = (typeof BASIC_KINDS)[number];

export function isBasicKind(name: string): name is BasicKind {
  return BASIC_KINDS.some((each) => each === name);
}

/** What a game wants dealt next. */
export type QuestionRequest = {
  kind: BasicKind;
  /** The match is mixed, so a fresh question of another kind is better than a repeat of this one. */
  anyKind?: boolean;
  /** An empty list means all of them. */
  categories: readonly string[];
  /** For children: things that they know, and values far apart. */
  easy: boolean;
  /** The longer the streak, the closer together the values of a choice. */
  streak: number;
  /** The keys of the match's questions so far, oldest first. */
  used: readonly string[];
  /** Asks for four options, of that difficulty. Only then may `categories` name a technical topic. */
  ofFour?: Difficulty;
  /** Draws it from the match's seed under this name, so that the same seed gives the same question. */
  seeded?: string;
};

/** Gives null only if it has no question at all of that kind in those categories. */
export type Dealer = (request: QuestionRequest, random: Random) => Question | null;

/** How one seat did at one question. No answer in time counts as a miss. */
export type Answered = { question: DealtQuestion; seat: number; correct: boolean };
