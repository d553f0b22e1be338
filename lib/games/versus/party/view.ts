import type { Locale, Seat } from "../../game";
import { asked, solutionOf } from "../../questions/kinds";
import { revealMs } from "../../questions/pace";
import { isScored } from "../../questions/round";
import { markOf, viewQuiz, viewStanding } from "../game";
import { openRound, roundNumber, type Standing } from "../quiz";
import { standingsOf, type Homework } from "./homework";
import { PARTY_LIMITS } from "./limits";
import { mode, type Rounds } from "./marking";
import { rankingOf, teamOf } from "./ranking";
import type { PartyRules } from "./rules";
import type { PartyView } from "./schemas";
import { showsLeaders, type Together } from "./together";

type Places = Pick<PartyView, "leaders" | "teams">;

const UNRANKED = { place: null, of: null };

/** All of a Party: for the players of a small one, and for a presenter. */
export function wholeView(party: Together, seat: Seat | null, locale: Locale): PartyView {
  const [isOver, round] = [mode.outcome(party) !== null, openRound(party)];
  // Every answer of 500 players would come to megabytes. The report has them.
  const isLarge = party.rules.presenter && party.standings.length > PARTY_LIMITS.listed;
  return {
    ...viewQuiz(party, seat, locale, isOver && !isLarge),
    ...(isLarge && isPastReveal(party) && { reveals: [] }),
    ...(party.rules.presenter && round && { awaited: round.waiting.length }),
    ...(isOver && party.rules.presenter && { totals: totalsOf(party) }),
    ...between(party, locale),
    ...placesIn(party.standings, party.rules),
    own: ownIn(party, seat, seat),
  };
}

/** What one of a crowd sees. It has no list that grows with the room, and nobody's answer changes it. */
export function phoneView(party: Together, seat: Seat | null, locale: Locale): PartyView {
  return {
    ...withoutOthers(party, seat, locale),
    ...(isPastReveal(party) && { reveals: [] }),
    ...between(party, locale),
    ...(party.rules.ranking ? placesIn(party.standings, party.rules) : { leaders: [] }),
    own: ownIn(party, seat, seat),
  };
}

/** A pupil's homework. Nobody else's work is in it until the close, and then only the first places. */
export function attemptView(homework: Homework, seat: Seat | null, locale: Locale): PartyView {
  const { rules, isEnded } = homework;
  const attempt = seat === null ? undefined : homework.attempts[seat];
  const standings = isEnded && rules.ranking ? standingsOf(homework) : [];
  const places = placesIn(standings, rules);
  const own = attempt && ownIn(attempt, 0, seat);
  if (seat === null || !attempt || !own) return { ...nothingAsked(homework), ...places };

  const view = withoutOthers(attempt, 0, locale);
  const isSecret = rules.answers === "at-close" && !isEnded;
  const secrets = { score: null, streak: null, correct: null, mark: null };
  return {
    ...view,
    ...(isEnded && { question: null }),
    ...(isSecret && { reveals: [] }),
    ...places,
    own: { ...own, ...placeIn(standings, rules, seat), ...(isSecret && secrets) },
  };
}

/** What the presenter of homework sees: how far everyone has got. */
export function progressView(homework: Homework): PartyView {
  const standings = standingsOf(homework);
  return {
    ...nothingAsked(homework),
    ...placesIn(standings, homework.rules),
    standings: standings.map((standing) => viewStanding(standing, false)),
    progress: homework.attempts.map(({ played }) => played.length),
  };
}

/** Whether the last reveal has had its time on screen, and the next question has taken its place. */
function isPastReveal(party: Together): boolean {
  return openRound(party) !== null && revealMs(party.rules) > 0;
}

function totalsOf({ played }: Together): PartyView["totals"] {
  const totals = { answers: 0, right: 0 };
  for (const { round, marks } of played.filter(({ round }) => isScored(round))) {
    totals.answers += round.answers.filter(Boolean).length;
    totals.right += marks.filter(({ correct }) => correct).length;
  }
  return totals;
}

function nothingAsked({ since }: Homework): Omit<PartyView, "leaders"> {
  return { round: 0, question: null, since, answer: null, standings: [], reveals: [], own: null };
}

function withoutOthers(
  quiz: Rounds,
  seat: Seat | null,
  locale: Locale,
): Omit<PartyView, "leaders" | "own"> {
  const { stage, played } = quiz;
  const [round, last] = [openRound(quiz), played.at(-1)?.round];
  const reveal = last &&
    !last.isSkipped && {
      round: played.length,
      question: asked(last.question, locale, true),
      ...solutionOf(last.question, locale),
      marks: [],
    };
  return {
    round: roundNumber(quiz),
    question: round && asked(round.question, locale),
    since: stage.name === "question" ? stage.round.askedAt : stage.since,
    answer: (seat !== null && round?.answers[seat]?.guess) || null,
    standings: [],
    reveals: reveal ? [reveal] : [],
  };
}

/** What is going on between two questions. */
function between(party: Together, locale: Locale): Partial<PartyView> {
  const { upcoming, pausedAt, played } = party;
  const { options, ...bare } = upcoming ? asked(upcoming, locale) : { options: undefined };
  return {
    ...("id" in bare && { upcoming: bare, round: played.length + 1 }),
    ...(pausedAt !== undefined && { pausedAt }),
    ...(played.at(-1)?.round.isSkipped && { skipped: true }),
    ...(showsLeaders(party) && { showsLeaders: true }),
  };
}

function placesIn(standings: readonly Standing[], rules: PartyRules): Places {
  const { players, teams } = rankingOf(standings, rules);
  return { leaders: players.slice(0, PARTY_LIMITS.leaders), ...(teams && { teams }) };
}

function placeIn(
  standings: readonly Standing[],
  rules: PartyRules,
  seat: Seat,
): { place: number | null; of: number | null } {
  const { places } = rankingOf(standings, rules);
  const place = rules.ranking ? places.get(seat) : undefined;
  return place === undefined ? UNRANKED : { place, of: places.size };
}

/** `index` is the player's place in the quiz, which in homework is not their seat in the room. */
function ownIn(quiz: Rounds, index: number | null, seat: Seat | null): PartyView["own"] {
  const standing = index === null ? undefined : quiz.standings[index];
  if (index === null || seat === null || !standing) return null;
  const { played, rules, standings } = quiz;
  const { score, streak, forfeit, from = 0 } = standing;
  const last = played.length > from ? played.at(-1) : undefined;
  const team = teamOf(seat, rules);
  return {
    score,
    streak,
    correct: played.filter(({ marks }) => marks[index]?.correct).length,
    ...placeIn(standings, rules, index),
    ...(team !== undefined && { team }),
    from: from + 1,
    done: Math.max(0, played.length - from),
    mark: (last && !last.round.isSkipped && markOf(last, index)) || null,
    out: forfeit !== null,
  };
}
