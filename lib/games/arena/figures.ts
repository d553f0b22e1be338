import type { Figures, Seat, Totals } from "../game";
import { outcomeOf, type Arena } from "./arena";
import { blowBy, fighterIn, resultOf } from "./duel";
import { DUCKIES, LANES } from "./names";

/** What is recorded of a seat's match. A win for a Duckie or a lane is the team's. */
export function figuresOf(arena: Arena, seat: Seat): Figures {
  const duel = arena.duels.find((each) => fighterIn(each, seat));
  const duckie = duel && fighterIn(duel, seat)?.duckie;
  if (!duckie) return {};
  const won = Number(outcomeOf(arena)?.winners.includes(seat));
  const winner = resultOf(duel)?.winner;
  const blows = duel.fought.map((each) => blowBy(each, seat));
  const times = blows.flatMap(({ tookMs }) => tookMs ?? []);
  const lane = duel.lane.toLowerCase();
  return {
    ...{ [`${duckie}Played`]: 1, [`${duckie}Won`]: won },
    ...{ [`${lane}Played`]: 1, [`${lane}Won`]: won },
    duelsWon: Number(winner === seat),
    duelsLost: Number(winner !== undefined && winner !== seat),
    answers: times.length,
    rightAnswers: blows.filter(({ correct }) => correct).length,
    answerMs: times.reduce((sum, each) => sum + each, 0),
  };
}

const TALLIES = [...DUCKIES, ...LANES.map((lane) => lane.toLowerCase())]
  .flatMap((name) => [`${name}Played`, `${name}Won`])
  .concat("duelsWon", "duelsLost");

/** A round that was missed counts in neither accuracy nor time, as it may be a lost connection. */
export function careerOf({ total }: Totals): Figures {
  const answers = total("answers");
  return {
    ...Object.fromEntries(TALLIES.map((name) => [name, total(name)])),
    ...(answers > 0 && {
      accuracy: (100 * total("rightAnswers")) / answers,
      averageAnswerMs: Math.round(total("answerMs") / answers),
    }),
  };
}
