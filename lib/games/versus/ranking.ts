import type { Outcome, Seat } from "../game";
import { seatsLeft, type Quiz } from "./quiz";

/** Those still playing who have the most of that; or nobody, where that is everyone who began. */
export function leaders(quiz: Quiz, by: "lives" | "score"): Seat[] {
  const seats = seatsLeft(quiz);
  const amountOf = (seat: Seat): number => quiz.standings[seat]?.[by] ?? 0;
  const most = Math.max(...seats.map(amountOf));
  const best = seats.filter((seat) => amountOf(seat) === most);
  return best.length < quiz.standings.length ? best : [];
}

/** The win of a player whose rivals have all given up. */
export function walkover(quiz: Quiz): Outcome | null {
  const winners = seatsLeft(quiz);
  const reason = quiz.standings.findLast(({ forfeit }) => forfeit)?.forfeit;
  return reason && winners.length < 2 ? { winners, reason } : null;
}
