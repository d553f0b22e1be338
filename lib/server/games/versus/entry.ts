import { daily } from "../../../games/versus/daily";
import { binaryDuel, precisionDuel } from "../../../games/versus/duels";
import { party } from "../../../games/versus/party";
import { partyView } from "../../../games/versus/party/schemas";
import { VERSUS_REFUSALS } from "../../../games/versus/refusals";
import { sabotage } from "../../../games/versus/sabotage";
import { quizView, sabotageView } from "../../../games/versus/schemas";
import { precision, survival } from "../../../games/versus/solo";
import { versusErrors } from "../../../i18n/versus-errors";
import type { ServerEntry, Guide } from "../entry";

const quiz = { phases: ["question", "reveal"], state: quizView };
const solo = { ...quiz, endings: ["knockout", "no-questions"] };
const duel = { ...quiz, endings: ["knockout", "lives", "score", "no-questions"] };

const DUEL = `Both players get the same question, and only a first answer counts. The last one alive
wins; after the last round, whoever has more lives, and then more points.`;
const BINARY = `${DUEL} A question has two options. The right one scores 50 times the new streak. A
wrong or late answer costs a life, or two if the rival was right on a streak of two or more.`;
const EXAMPLE = "For a number, `legal` holds one valid guess, which tells nothing.";

const guides: Record<string, Guide> = {
  survival: {
    ...solo,
    about: `Three lives, two options a question, and no clock. The right option scores 50 times the
new streak, and the wrong one costs a life.`,
  },
  precision: {
    ...solo,
    about: `100 lives, a number to guess in each round, and no clock. A guess scores 100 less its
deviation in percent, and costs lives if it is outside the question's tolerance.`,
  },
  daily: {
    ...quiz,
    endings: ["completed", "no-questions"],
    about: `Ten questions, the same for everyone on a day of UTC: a choice of two and a number, in
turn, with no lives and no clock. A round scores 100 times its merit, as in a Party.`,
  },
  "binary-duel": { ...duel, about: BINARY },
  "precision-duel": {
    ...duel,
    about: `${DUEL} Each guesses a number. The closer by ratio scores 100, so half and double tie;
the further guess, or none, costs a life. ${EXAMPLE}`,
  },
  sabotage: {
    ...duel,
    state: sabotageView,
    about: `${BINARY} Every second answer of a streak earns a token. A player may spend one a round
on a trick, before answering, and is then still to act. It hits the rival's next round.`,
  },
  party: {
    phases: ["ready", ...quiz.phases, "open", "done"],
    state: partyView,
    endings: ["score", "no-questions"],
    about: `Everyone answers at once: a choice of two and a number, in turn. A round scores merit ×
(700 + 300 × the share of the time left). Merit is 1 for the right option; for a number it falls
from 1 to 0 at a quarter or four times the truth. The highest score wins. ${EXAMPLE}`,
  },
};

export const versusServerEntry = {
  games: [survival, precision, daily, binaryDuel, precisionDuel, sabotage, party],
  refusals: { statuses: VERSUS_REFUSALS, messages: versusErrors },
  guides,
} satisfies ServerEntry;
