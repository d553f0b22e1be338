import type { Seat } from "../../game";
import type { Standing } from "../quiz";
import type { PartyRules } from "./rules";

type Ranked = { seat: Seat; place: number; score: number };
type Team = { team: number; place: number; score: number; size: number };

type Ranking = {
  /** Those who have not left, best first. */
  readonly players: readonly Ranked[];
  readonly places: ReadonlyMap<Seat, number>;
  readonly teams: Team[] | undefined;
};

/** Every phone is told its place, and the standings change only when a round closes. */
const rankings = new WeakMap<readonly Standing[], Ranking>();

export function rankingOf(standings: readonly Standing[], rules: PartyRules): Ranking {
  const known = rankings.get(standings);
  if (known) return known;
  const players = placed(
    standings.flatMap(({ score, forfeit }, seat) => (forfeit ? [] : [{ seat, score }])),
  );
  const places = new Map(players.map(({ seat, place }) => [seat, place]));
  const ranking = { players, places, teams: rules.teams ? teamsOf(players, rules) : undefined };
  rankings.set(standings, ranking);
  return ranking;
}

export function teamOf(seat: Seat, { teams }: PartyRules): number | undefined {
  return teams && seat % teams;
}

/** A team scores its average, so that a small one can win. */
function teamsOf(players: readonly Ranked[], rules: PartyRules): Team[] {
  const teams = Array.from({ length: rules.teams ?? 0 }, (_, team) => {
    const members = players.filter(({ seat }) => teamOf(seat, rules) === team);
    const total = members.reduce((sum, { score }) => sum + score, 0);
    return { team, size: members.length, score: Math.round(total / members.length) };
  });
  return placed(teams.filter(({ size }) => size > 0));
}

/** Sorts by score. Those who tie share a place, and the next place is passed over. */
export function placed<Item extends { score: number }>(
  items: Item[],
): (Item & { place: number })[] {
  let place = 0;
  return items
    .toSorted((a, b) => b.score - a.score)
    .map((item, index, sorted) => {
      if (item.score !== sorted[index - 1]?.score) place = index + 1;
      return { ...item, place };
    });
}

/** The best players, or the members of the best team. If everyone ties, there are none. */
export function winnersOf(standings: readonly Standing[], rules: PartyRules): Seat[] {
  const { players, teams } = rankingOf(standings, rules);
  const best = players.filter(({ seat, place }) =>
    teams
      ? teams.some(({ team, place }) => place === 1 && team === teamOf(seat, rules))
      : place === 1,
  );
  return best.length < standings.length ? best.map(({ seat }) => seat).sort((a, b) => a - b) : [];
}
