import { useEffect, useMemo, useState } from "react";
import { Thinking } from "@/lib/client/thinking";
import type { Play } from "@/lib/games/y/play";
import { assess, type Assessment } from "@/lib/games/y/review/assess";
import { finalJudgement, keyOf, type Judgement } from "@/lib/games/y/review/judgement";
import { TWISTS } from "@/lib/games/y/variants";

export type Request = { readonly play: Play; readonly budgetMs: number };
type Answers = ReadonlyMap<string, Judgement>;

type Judge = {
  readonly answers: Answers;
  /** Called while rendering, with what is needed most. It is heard only while the worker is free. */
  want(request: Request | null): void;
  /** Null unless the worker has failed. */
  readonly retry: (() => void) | null;
};

function spawn(): Worker {
  return new Worker(new URL("./judging.worker.ts", import.meta.url));
}

/** A longer look does not replace a shorter one, so a review's marks stay as they were given. */
function nameOf({ play, budgetMs }: Request): string {
  return `${budgetMs} ${keyOf(play)}`;
}

function answerTo(answers: Answers, request: Request): Judgement | undefined {
  return finalJudgement(request.play) ?? answers.get(nameOf(request));
}

/** The engine in a worker, one position at a time. */
function useJudge(): Judge {
  const [thinking] = useState(() => new Thinking<Request, Judgement>(spawn));
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [asked, setAsked] = useState<Request | "failed" | null>(null);

  useEffect(() => () => thinking.stop(), [thinking]);
  useEffect(() => {
    if (asked === null || asked === "failed") return undefined;
    const searching = new AbortController();
    void thinking.think(asked, searching.signal).then((judgement) => {
      if (judgement) setAnswers((known) => new Map(known).set(nameOf(asked), judgement));
      setAsked(judgement ? null : "failed");
    });
    return () => searching.abort();
  }, [thinking, asked]);

  return {
    answers,
    want: (request) => void (request && asked === null && setAsked(request)),
    retry: asked === "failed" ? () => setAsked(null) : null,
  };
}

/** For one look at every stage. A suspect move takes one more, or two where a roll follows it. */
const PASS_MS = 3600;
const ROLLED_PASS_MS = 2800;
const LEAST_MS = 60;
const MOST_MS = 200;
/** For a position of one's own, after a first look. */
const LONG_MS = 700;

type Opinion = {
  readonly review: Assessment;
  /** Of the position on the board. */
  readonly judgement: Judgement | undefined;
  readonly retry: (() => void) | null;
};

function budgetFor(stages: readonly Play[], { variant }: Play): number {
  const pass = TWISTS[variant].faces ? ROLLED_PASS_MS : PASS_MS;
  return Math.round(Math.max(LEAST_MS, Math.min(pass / stages.length, MOST_MS)));
}

/** The position on the board comes first, and the rest of the game while nothing else is wanted. */
export function useOpinion(stages: readonly Play[], shown: Play): Opinion {
  const { answers, want, retry } = useJudge();
  const budgetMs = budgetFor(stages, shown);
  const review = useMemo(
    () => assess(stages, (play) => answerTo(answers, { play, budgetMs })),
    [stages, answers, budgetMs],
  );

  // A stage of the game keeps the judgement that its graph and its marks were made from.
  const isReviewed = stages.length > 1 && stages.includes(shown);
  const looks = (isReviewed ? [budgetMs] : [budgetMs, LONG_MS]).map((each): Request => ({
    play: shown,
    budgetMs: each,
  }));
  const had = looks.map((look) => answerTo(answers, look));
  want(looks[had.indexOf(undefined)] ?? (review.wanted && { play: review.wanted, budgetMs }));
  return { review, judgement: had.findLast(Boolean), retry };
}
