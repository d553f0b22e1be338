import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import { duelMessages } from "@/lib/i18n/arena-duel";
import { Prose } from "./Prose";

/** Why the answer is right, or where its figures come from. */
export function Explanation({ reveal }: { reveal: DuelReveal }): ReactNode {
  const t = useMessages(duelMessages);
  const { question, explanation, figures } = reveal;
  const sources = new Set(
    figures.flatMap(({ source }) => (source ? [`${source.name}, ${source.year}`] : [])),
  );
  return (
    <>
      {explanation && <Prose text={explanation} category={question.category} />}{" "}
      {sources.size > 0 && (
        <span className="text-ink-soft">{t.source([...sources].join("; "))}</span>
      )}
    </>
  );
}
