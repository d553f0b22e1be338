import type { ReactNode } from "react";
import { usePackName, useSources } from "@/components/questions/source";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import { TECHNICAL_TOPICS } from "@/lib/games/questions/dealing";

/** In a technical question, backticks mark code. Every second piece is what a pair of them held. */
export function splitCode(text: string, category: string): string[] {
  return TECHNICAL_TOPICS.some((topic) => topic === category) ? text.split(/`([^`]+)`/) : [text];
}

/** `splitCode`, except in a pack, whose backticks are plain text whatever its category is called. */
export function useSplitCode(): typeof splitCode {
  return usePackName() === null ? splitCode : (text) => [text];
}

export function Prose({ text, category }: { text: string; category: string }): ReactNode {
  return useSplitCode()(text, category).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <code
        key={index}
        className="rounded bg-sunken px-0.5 text-[0.92em] whitespace-pre-wrap [font-variant-ligatures:none]"
      >
        {piece}
      </code>
    ),
  );
}

/** Why the answer is right, or where its figures come from. */
export function Explanation({ reveal }: { reveal: DuelReveal }): ReactNode {
  const { question, explanation, figures } = reveal;
  const sources = useSources()(figures);
  return (
    <>
      {explanation && <Prose text={explanation} category={question.category} />}{" "}
      {sources && <span className="text-ink-soft">{sources}</span>}
    </>
  );
}
