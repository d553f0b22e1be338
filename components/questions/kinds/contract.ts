import type { ComponentType, ReactNode } from "react";
import type { Faults, Fields } from "@/lib/client/packs/fields";
import type { Instant, Locale, Seat } from "@/lib/games/game";
import type { AskedQuestion, Guess, Solution } from "@/lib/games/questions/kinds";
import type { Players } from "../players";
import type { Pieces } from "./Phrase";

/**
 * How one kind of question looks in a game. Import only types from the kind's module, or the page
 * would load zod.
 */
export interface KindUi<Own extends Guess> {
  /** The same as its module's. */
  readonly name: string;
  /**
   * Where its answers go. A `list` scrolls with a long question. A `keypad` stays in place. A box
   * for the `keyboard` sits high on a phone, so that the keyboard covers neither it nor the question.
   */
  readonly layout: "list" | "keypad" | "keyboard";
  /** A line on the card, under the question's text. */
  hint?(question: AskedQuestion, locale: Locale): string | null;
  /** Below the card while the question is open, for players and spectators alike. */
  Answering(props: AnsweringProps<Own>): ReactNode;
  /** In the same place, once the round has closed. */
  Reveal(props: RevealProps<Own>): ReactNode;

  /** What a screen reader says after the question's text. */
  readOut?(question: AskedQuestion, locale: Locale): string[];
  /** The right answer in words, unless the reveal's figures say it all. */
  rightAnswer?(reveal: Revealed<Own>, locale: Locale): Pieces;
  /** How the players voted. Only a kind with no right answer has it, and such a kind gets no verdict. */
  votes?(reveal: Revealed<Own>): Pieces;
  guessText(guess: Own, question: AskedQuestion, locale: Locale): Pieces;
  /** How far off a seat's guess was, in words. */
  missText?(reveal: Revealed<Own>, seat: Seat, locale: Locale): string | null;
  /** Who came nearest, for a kind whose guesses can be near. */
  closestSeats?(reveal: Revealed<Own>): Seat[];
}

/** How one kind of question looks on a pack's pages. */
export interface PackUi<Packed> {
  /** The answers in its row of a list, and which of them are right. */
  answers(question: Packed, locale: Locale): PackAnswer[];
  /** Its fields in the editor. They are imported on demand, so that no game's page loads them. */
  loadFields(): Promise<{ default: ComponentType<FieldsProps> }>;
}

export type PackAnswer = {
  readonly text: string;
  readonly right: boolean;
  /** Its letter or its place. */
  readonly label?: string;
};

export type AnsweringProps<Own extends Guess> = {
  readonly question: AskedQuestion;
  /** The viewer's answer, from the moment that it is sent. */
  readonly given: Own | null;
  /** Sabotage's fog has scrambled the options. */
  readonly fogged?: boolean;
  /** When the viewer's time ends, if it does, and the room's time now. */
  readonly clock: { readonly deadline: Instant | null; now(): Instant };
  /** Null once the server has the answer, and for anyone who cannot give one. */
  readonly onAnswer: ((guess: Guess) => void) | null;
};

/** A round that has closed. */
export type Revealed<Own extends Guess> = Solution & {
  readonly question: AskedQuestion;
  /** By seat. */
  readonly marks: readonly { answer: Own | null; correct: boolean; deviation: number | null }[];
};

/** How far the showing of a reveal has got. */
export type RevealProgress = {
  /** The round closed while this screen was open. Otherwise no animation or sound plays. */
  readonly live: boolean;
  /** The figures have finished counting up, and the verdict is shown. */
  readonly told: boolean;
  readonly suspenseMs: number;
};

export type RevealProps<Own extends Guess> = {
  reveal: Revealed<Own>;
  progress: RevealProgress;
  players: Players;
  /** Accepts another spelling of a typed answer. Null for all but the host. */
  onAccept: ((text: string) => void) | null;
};

export type FieldsProps = { fields: Fields; faults: Faults; onChange(fields: Fields): void };
