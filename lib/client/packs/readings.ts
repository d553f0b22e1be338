import type { PreviewReply } from "../../api/packs";
import type { PackQuestion } from "../../games/questions/kinds";

export type Problem = PreviewReply["problems"][number];

/**
 * The reading chosen for each ambiguous question, by its problem's index. Null leaves the question
 * out.
 */
export type Choices = ReadonlyMap<number, string | null>;

export type Read = { line: number; question: PackQuestion };

/** The questions that would be saved, in the file's order. */
export function questionsRead({ questions, lines, problems }: PreviewReply, ways: Choices): Read[] {
  const chosen = problems.flatMap(({ line, before = 0, readings = [] }, place) =>
    readings
      .filter(({ way }) => way === ways.get(place))
      .map(({ question }) => ({ line, question, order: before - 0.5 })),
  );
  const clear = questions.map((question, order) => ({ line: lines[order] ?? 0, question, order }));
  return [...clear, ...chosen]
    .sort((a, b) => a.order - b.order)
    .map(({ line, question }) => ({ line, question }));
}

/** Counts the questions that would be left out, and those of them that only await a choice. */
export function omissions(
  { problems, unread }: PreviewReply,
  ways: Choices,
): { leftOut: number; undecided: number } {
  const open = problems.flatMap(({ readings }, place) =>
    readings && !ways.get(place) ? [place] : [],
  );
  return {
    leftOut: unread + open.length,
    undecided: open.filter((place) => !ways.has(place)).length,
  };
}

/**
 * The indexes of the other problems that could take the reading chosen for this one, and have not.
 */
export function problemsWithSameFix(
  problems: readonly Problem[],
  ways: Choices,
  place: number,
): number[] {
  const way = ways.get(place);
  return problems.flatMap(({ readings }, other) =>
    readings?.some((reading) => reading.way === way) && ways.get(other) !== way ? [other] : [],
  );
}
