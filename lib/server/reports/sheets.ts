// Turns a match's questions and marks into what a report shows.
import type { ReportAnswer, ReportPlayer, ReportQuestion } from "../../api/reports";
import type { Locale, Seat } from "../../games/game";
import type { Marked } from "../../games/questions/dealing";
import {
  asked,
  kindOf,
  solutionOf,
  type DealtQuestion,
  type Guess,
} from "../../games/questions/kinds";
import type { Match } from "../../rooms/match";
import type { Members } from "../../rooms/room";
import { readKey } from "../packs/revisions";

/** A match's questions so far, and a way to get each player's answers to them. */
export type Sheets = { questions: DealtQuestion[]; of(seat: Seat): ReportPlayer };

export function sheetsIn(
  { game, state, players }: Pick<Match, "game" | "state" | "players">,
  members: Members,
): Sheets {
  const { group } = game;
  if (!group) throw new Error(`${game.id} keeps no reports`);
  const questions = group.questionsAsked(state);
  return {
    questions,
    of(seat) {
      const { score, marks } = group.sheetOf(state, seat);
      const player = players[seat];
      const name = (player && "id" in player && members.get(player.id)?.name) || "";
      const answers = questions.map((question, place) => {
        const mark = marks[place];
        return mark ? answerOf(question, mark) : null;
      });
      return {
        seat,
        name,
        score,
        correct: answers.filter((each) => each?.correct).length,
        answers,
      };
    },
  };
}

function answerOf(question: DealtQuestion, { answer, correct, points }: Marked): ReportAnswer {
  const kind = kindOf(question);
  const given = answer && givenOf(question, answer);
  if (kind.isUnscored) return { given, correct: null, points };
  // A near miss earns points, but the pack's margin has said how near is right: 1493 for 1492 is wrong.
  const hasMargin = question.kind === "number" && question.margin !== undefined;
  if (!answer || correct || points === 0 || hasMargin) return { given, correct, points };
  // Rounding must not make a partial mark look like none, or like a full one.
  const percent = Math.min(99, Math.max(1, Math.round(100 * kind.mark(question, answer).merit)));
  return { given, correct, points, credit: percent / 100 };
}

function givenOf(question: DealtQuestion, guess: Guess): ReportAnswer["given"] {
  if ("text" in guess) return guess.text;
  if ("value" in guess) return guess.value;
  const options = "options" in question ? question.options : [];
  const ids = "optionId" in guess ? [guess.optionId] : guess.optionIds;
  const places = ids.map((id) => options.findIndex((option) => option.id === id));
  // The order in which boxes were ticked makes no other answer.
  return question.kind === "order" ? places : places.sort((a, b) => a - b);
}

export function showQuestion(question: DealtQuestion, locale: Locale): ReportQuestion {
  const { type, text, picture, options } = asked(question, locale, true);
  const { correctOptionIds, accepted, alsoAccepted, figures, explanation } = solutionOf(
    question,
    locale,
  );
  const right =
    correctOptionIds?.map((id) => options?.find((option) => option.id === id)?.text ?? "") ??
    accepted ??
    figures.map((figure) => figure.text);
  return {
    id: question.confidential ? readKey(question.keys[0] ?? "").questionId : null,
    ...(question.confidential && type === "TYPED" && { questionId: question.id }),
    ...{ type, text, picture, options: options?.map((option) => option.text) },
    ...{ right, alsoAccepted, explanation },
  };
}
