import type { ReactNode } from "react";
import { useSources } from "@/components/questions/useSources";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import { Prose } from "./Prose";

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
