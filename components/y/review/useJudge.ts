import { useEffect, useState } from "react";
import { Thinking } from "@/lib/client/thinking";
import type { Play } from "@/lib/games/y/play";
import { finalJudgement, keyOf, type Judgement } from "@/lib/games/y/review/judgement";

export type Request = { readonly play: Play; readonly budgetMs: number };
export type Answers = ReadonlyMap<string, Judgement>;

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

export function answerTo(answers: Answers, request: Request): Judgement | undefined {
  return finalJudgement(request.play) ?? answers.get(nameOf(request));
}

/** The engine in a worker, one position at a time. */
export function useJudge(): Judge {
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
