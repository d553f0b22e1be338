import type { ReactNode } from "react";
import { usePackName } from "@/components/questions/source";
import { TECHNICAL_TOPICS } from "@/lib/games/subjects";

/** In a technical question, backticks mark code. Every second piece is what a pair of them held. */
export function splitCode(text: string, category: string): string[] {
  return TECHNICAL_TOPICS.some((topic) => topic === category) ? text.split(/`([^`]+)`/) : [text];
}

/** A pack's text has no marks, whatever its maker calls its category. */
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
