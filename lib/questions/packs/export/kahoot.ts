import type { Locale } from "../../../games/game";
import type { Pack, PackQuestion } from "../../../games/questions/kinds";
import { piecesOf } from "../../../games/questions/markup";
import {
  dependsOnOthers,
  needsEveryOption,
  sortedOptions,
} from "../../../games/questions/pack-options";
import { packLossMessages } from "../../../i18n/pack-losses";
import { fitAll, type Exported, type Fitted } from "./losses";
import { workbookOf, type Cell } from "./xlsx";

/** The limits of Kahoot's template. */
const MOST = { text: 120, option: 75, options: 4 };
const TIMES = [5, 10, 20, 30, 60, 90, 120, 240];
const USUAL_TIME = 20;

/** The template has these names in its row 8, from column B, in every language. */
const HEADER = [
  "",
  "Question - max 120 characters",
  ...[1, 2, 3, 4].map((place) => `Answer ${place} - max 75 characters`),
  "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
  "Correct answer(s) - choose at least one",
];
const WIDTHS = [6, 50, 30, 30, 30, 30, 26, 26];

export function writeKahoot({ name, questions }: Pack, locale: Locale): Exported {
  const { entries, losses } = fitAll(questions, locale, rowOf);
  const above = [[], ["", name], ["", packLossMessages[locale].kahootTitle], [], [], [], []];
  const rows = [...above, HEADER, ...entries.map((cells, index) => [index + 1, ...cells])];
  return { content: workbookOf(rows, WIDTHS), held: entries.length, losses };
}

function rowOf(question: PackQuestion): Fitted<Cell[]> {
  if ("accepted" in question) return { leftOut: "typed" };
  if ("value" in question) return { leftOut: "number" };
  if ("order" in question) return { leftOut: "order" };
  if ("poll" in question) return { leftOut: "poll" };
  const { text, picture, explanation, category, seconds = USUAL_TIME } = question;
  const { right, wrong } = sortedOptions(question);
  if (wrong.length === 0) return { leftOut: "no-wrong" };
  const isCut = right.length + wrong.length > MOST.options;
  if (
    isCut &&
    (right.length >= MOST.options ||
      needsEveryOption(text) ||
      question.options.some(dependsOnOthers))
  )
    return { leftOut: "four-options" };
  const dropped = wrong.slice(MOST.options - right.length);
  const options = [...new Set(question.options)].filter((option) => !dropped.includes(option));
  if (text.length > MOST.text || options.some(({ length }) => length > MOST.option))
    return { leftOut: "long-text" };

  const time = TIMES.reduce((best, each) =>
    Math.abs(each - seconds) <= Math.abs(best - seconds) ? each : best,
  );
  const places = right.map((option) => options.indexOf(option) + 1);
  const blanks = Array<string>(MOST.options - options.length).fill("");
  return {
    entry: [
      text,
      ...options,
      ...blanks,
      time,
      places.length > 1 ? places.join() : Number(places[0]),
    ],
    changes: {
      picture,
      explanation,
      category,
      "other-seconds": time !== seconds,
      "fewer-options": isCut,
      "any-one": "all" in question,
      marks: [text, ...options].flatMap(piecesOf).some(({ kind }) => kind !== "words"),
    },
  };
}
