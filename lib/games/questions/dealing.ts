import type { Random } from "../random";
import type { DealtQuestion, Guess, Question, QuestionType } from "./kinds";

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

/** The types of question that the built-in bank has. */
export const BANK_TYPES: readonly QuestionType[] = ["BINARY", "MULTIPLE", "NUMERIC"];

/** The usual number of rounds in a quiz. A pack that has fewer questions is played once through. */
export function roundsFor(questions = Infinity): number {
  return Math.min(10, Math.max(1, questions));
}

/** The two kinds that take turns, in a match that has both. */
export type BasicKind = "choice" | "number";

/** Which questions a game can show. */
export type Showing = {
  /** Without `MULTIPLE`, a pack's question is cut to two options, if that is fair. */
  types: readonly QuestionType[];
  /** Asks for four options, of that difficulty. Only then may `categories` name a technical topic. */
  ofFour?: Difficulty;
  /** Deals a pack's questions in its own order. */
  inOrder?: boolean;
  /** Deals only the pack's questions that have these ids. */
  only?: readonly string[];
};

/** What a game wants dealt next. */
export type QuestionRequest = Showing & {
  /** The kind whose turn it is. */
  kind: BasicKind;
  /** An empty list means all of them. */
  categories: readonly string[];
  /** For children: things that they know, and values far apart. */
  easy: boolean;
  /** The longer the streak, the closer together the values of a choice. */
  streak: number;
  /** The keys of the match's questions so far, oldest first. */
  used: readonly string[];
  /** Draws it from the match's seed under this name, so that the same seed gives the same question. */
  seeded?: string;
};

/** Gives null only if it has no question at all of that kind in those categories. */
export type Dealer = (request: QuestionRequest, random: Random) => Question | null;

/** How one seat did at one question. No answer in time counts as a miss. */
export type Answered = { question: DealtQuestion; seat: number; correct: boolean };

/** What a seat answered to one question, if anything came in time, and what that earned. */
export type Marked = { answer: Guess | null; correct: boolean; points: number };
