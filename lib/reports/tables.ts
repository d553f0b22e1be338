// A report as rows of cells. They are made one at a time, so that a server can take turns with others.
import type { ReportAnswer, ReportQuestion } from "../api/reports";
import type { Locale } from "../games/game";
import { reportColumns } from "../i18n/report-columns";
import type { Cell, Worksheet } from "../questions/packs/export/xlsx";
import {
  askedOf,
  byName,
  isScored,
  joinerOf,
  markOf,
  tallyOf,
  wordsOf,
  type Results,
} from "./findings";

/** A row for each player, with their answer to each question and, unless it is a poll, its mark. */
export function* playerRows({ questions, players }: Results, locale: Locale): Generator<Cell[]> {
  const t = reportColumns[locale];
  const headings = questions.flatMap((question, place) => [
    `${place + 1}. ${question.text}`,
    ...(isScored(question) ? [t.mark(place + 1)] : []),
  ]);
  yield [t.name, t.score, t.right, t.asked, ...headings];
  for (const player of byName(players, locale)) {
    const cells = questions.flatMap((question, place) => {
      const answer = player.answers[place];
      const given = cellOf(question, answer?.given);
      return isScored(question) ? [given, answer ? markOf(answer) : ""] : [given];
    });
    yield [player.name, player.score, player.correct, askedOf(player), ...cells];
  }
}

function* questionRows({ questions, players }: Results, locale: Locale): Generator<Cell[]> {
  const t = reportColumns[locale];
  yield [t.number, t.question, t.answer, t.accepted, t.askedOf, t.right, t.commonest, t.times];
  for (const [place, question] of questions.entries()) {
    const { asked, right, others } = tallyOf(players, question, place);
    const [commonest] = others;
    const wrong = commonest ? [cellOf(question, commonest.given), commonest.count] : [];
    yield [
      ...[place + 1, question.text, question.right.join(joinerOf(question))],
      ...[question.alsoAccepted?.join(" / ") ?? "", asked],
      ...(isScored(question) ? [right, ...wrong] : []),
    ];
  }
}

export function worksheetsOf(results: Results, locale: Locale): Worksheet[] {
  const t = reportColumns[locale];
  const widths = results.questions.flatMap((question) => (isScored(question) ? [28, 9] : [28]));
  return [
    {
      name: t.players,
      widths: [22, 10, 10, 10, ...widths],
      rows: playerRows(results, locale),
      hasHeadings: true,
    },
    {
      name: t.questions,
      widths: [9, 50, 28, 22, 12, 10, 28, 8],
      rows: questionRows(results, locale),
      hasHeadings: true,
    },
  ];
}

function cellOf(question: ReportQuestion, given: ReportAnswer["given"] = null): Cell {
  if (given === null) return "";
  return typeof given === "number" ? given : wordsOf(question, given).join(joinerOf(question));
}
