// What a teacher wants to know from a report. The page and the spreadsheets both use it.
import type { ReportAnswer, ReportPlayer, ReportQuestion, WholeReport } from "../api/reports";

export type Results = Pick<WholeReport, "questions" | "players">;
export type Given = NonNullable<ReportAnswer["given"]>;

/** A player needs help if they earned less than this share of the marks that they were asked for. */
const HELP_BELOW = 0.5;

export function isScored({ right }: ReportQuestion): boolean {
  return right.length > 0;
}

/** 1 for a right answer, 0 for a wrong or missing one, and in between for partial credit. */
export function markOf({ correct, credit = 0 }: ReportAnswer): number {
  return correct ? 1 : credit;
}

/** How many of the questions that have a right answer this player was asked. */
export function askedOf({ answers }: ReportPlayer): number {
  return answers.filter((answer) => answer && answer.correct !== null).length;
}

/** An answer in words: each option that it names, or else what was typed. */
export function wordsOf({ options = [] }: ReportQuestion, given: Given): (string | number)[] {
  return Array.isArray(given) ? given.map((place) => options[place] ?? "") : [given];
}

/** What stands between the parts of one answer. */
export function joinerOf({ type }: ReportQuestion): string {
  return type === "ORDER" ? " → " : type === "SELECT" ? "; " : " / ";
}

export type Tally = {
  readonly question: ReportQuestion;
  /** Its place in the report, from 0. */
  readonly place: number;
  readonly asked: number;
  readonly right: number;
  readonly unanswered: number;
  /** The answers that were not right, the commonest first. In a poll, these are its votes. */
  readonly others: readonly { given: Given; count: number }[];
};

export function tallyOf(
  players: Results["players"],
  question: ReportQuestion,
  place: number,
): Tally {
  const answers = players.flatMap((player) => player.answers[place] ?? []);
  const others = new Map<string, { given: Given; count: number }>();
  for (const { given, correct } of answers) {
    if (correct || given === null) continue;
    // "Sena" and "sena" are one mistake.
    const key = String(given).toLowerCase();
    const same = others.get(key) ?? { given, count: 0 };
    others.set(key, { ...same, count: same.count + 1 });
  }
  return {
    question,
    place,
    asked: answers.length,
    right: answers.filter(({ correct }) => correct).length,
    unanswered: answers.filter(({ given }) => given === null).length,
    others: [...others.values()].sort((a, b) => b.count - a.count),
  };
}

/** The questions that someone missed, the hardest first. */
export function missedIn(tallies: readonly Tally[]): Tally[] {
  return tallies
    .filter(({ question, asked, right }) => isScored(question) && right < asked)
    .sort((a, b) => a.right / a.asked - b.right / b.asked || b.asked - a.asked);
}

/** The share of the marks that a player earned, or null if they were asked for none. */
export function shareOf(player: ReportPlayer): number | null {
  const asked = askedOf(player);
  const marks = player.answers.reduce((sum, answer) => sum + (answer ? markOf(answer) : 0), 0);
  return asked > 0 ? marks / asked : null;
}

/** The weakest first. */
export function needingHelp(players: Results["players"]): ReportPlayer[] {
  return players
    .map((player) => ({ player, share: shareOf(player) ?? 1 }))
    .filter(({ share }) => share < HELP_BELOW)
    .sort((a, b) => a.share - b.share)
    .map(({ player }) => player);
}

/** In the order of a class list, with "Ana 2" before "Ana 10". */
export function byName(players: Results["players"], locale: string): ReportPlayer[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return players.toSorted((a, b) => compare(a.name, b.name));
}
