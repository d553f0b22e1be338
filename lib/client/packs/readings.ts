import type { PreviewReply } from "../../api/pack-preview";
import type { PackQuestion } from "../../questions/packs/question";

export type Problem = PreviewReply["problems"][number];

/** By a problem's place: the way chosen to read it, or null to leave it out. */
export type Ways = ReadonlyMap<number, string | null>;

export type Read = { line: number; question: PackQuestion };

/** The questions that would be saved, in the file's order. */
export function questionsRead({ questions, lines, problems }: PreviewReply, ways: Ways): Read[] {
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

/** How many would be left out, and how many of those only await a choice. */
export function omissions(
  { problems, unread }: PreviewReply,
  ways: Ways,
): { leftOut: number; undecided: number } {
  const open = problems.flatMap(({ readings }, place) =>
    readings && !ways.get(place) ? [place] : [],
  );
  return {
    leftOut: unread + open.length,
    undecided: open.filter((place) => !ways.has(place)).length,
  };
}

/** The other problems that could be read as this one is, and are not. */
export function alikeTo(problems: readonly Problem[], ways: Ways, place: number): number[] {
  const way = ways.get(place);
  return problems.flatMap(({ readings }, other) =>
    readings?.some((reading) => reading.way === way) && ways.get(other) !== way ? [other] : [],
  );
}
