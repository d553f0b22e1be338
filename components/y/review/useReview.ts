import { useEffect, useMemo, useState } from "react";
import { SearchWorker } from "@/lib/client/searchWorker";
import type { Play } from "@/lib/games/y/play";
import { assess, type Assessment } from "@/lib/games/y/review/assess";
import { finalEvaluation, keyOf, type Evaluation } from "@/lib/games/y/review/evaluation";
import { VARIANT_RULES } from "@/lib/games/y/variants";
import type { Request } from "./review.worker";

/** The time to evaluate every stage once. A suspect move takes one more search, or two if a roll follows it. */
const PASS_MS = 3600;
const ROLLED_PASS_MS = 2800;
const LEAST_MS = 60;
const MOST_MS = 200;
/** The time for a second, longer search of a position on the user's own line. */
const LONG_MS = 700;

type Answers = ReadonlyMap<string, Evaluation>;

function spawn(): Worker {
  return new Worker(new URL("./review.worker.ts", import.meta.url));
}

/** The cache key includes the budget, so that a longer search never changes a grade that is already shown. */
function cacheKey({ play, budgetMs }: Request): string {
  return `${budgetMs} ${keyOf(play)}`;
}

function answerTo(answers: Answers, request: Request): Evaluation | undefined {
  return finalEvaluation(request.play) ?? answers.get(cacheKey(request));
}

type Review = {
  readonly review: Assessment;
  /** The evaluation of the position on the board. */
  readonly evaluation: Evaluation | undefined;
  /** Null unless the worker has failed. */
  readonly retry: (() => void) | null;
};

function budgetFor(stages: readonly Play[], { variant }: Play): number {
  const pass = VARIANT_RULES[variant].faces ? ROLLED_PASS_MS : PASS_MS;
  return Math.round(Math.max(LEAST_MS, Math.min(pass / stages.length, MOST_MS)));
}

/** Evaluates the position on the board first, and reviews the rest of the game when the worker is free. */
export function useReview(stages: readonly Play[], shown: Play): Review {
  const [thinking] = useState(() => new SearchWorker<Request, Evaluation>(spawn));
  const [answers, setAnswers] = useState<Answers>(new Map());
  // The worker takes one request at a time. `asked` is null while it is free.
  const [asked, setAsked] = useState<Request | "failed" | null>(null);

  useEffect(() => () => thinking.stop(), [thinking]);
  useEffect(() => {
    if (asked === null || asked === "failed") return undefined;
    const searching = new AbortController();
    void thinking.think(asked, searching.signal).then((evaluation) => {
      if (evaluation) setAnswers((earlier) => new Map(earlier).set(cacheKey(asked), evaluation));
      setAsked(evaluation ? null : "failed");
    });
    return () => searching.abort();
  }, [thinking, asked]);

  const budgetMs = budgetFor(stages, shown);
  const review = useMemo(
    () => assess(stages, (play) => answerTo(answers, { play, budgetMs })),
    [stages, answers, budgetMs],
  );

  // A stage of the game keeps the evaluation that the graph and the grades were made from.
  const isReviewed = stages.length > 1 && stages.includes(shown);
  const requests = (isReviewed ? [budgetMs] : [budgetMs, LONG_MS]).map((each): Request => ({
    play: shown,
    budgetMs: each,
  }));
  const known = requests.map((request) => answerTo(answers, request));
  const next =
    requests[known.indexOf(undefined)] ?? (review.wanted && { play: review.wanted, budgetMs });
  if (next && asked === null) setAsked(next);
  const retry = asked === "failed" ? () => setAsked(null) : null;
  return { review, evaluation: known.findLast(Boolean), retry };
}
