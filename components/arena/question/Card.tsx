import type { ReactNode } from "react";
import { Picture } from "@/components/questions/Picture";
import { PackExplanation } from "@/components/questions/QuestionSource";
import { QuestionText } from "@/components/questions/QuestionText";
import { usePackName, useSources } from "@/components/questions/source";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { DuelReveal } from "@/lib/games/arena/schemas";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { duelMessages } from "@/lib/i18n/arena-match";
import { Exhibits } from "./Exhibits";

/** A question with more to show is set smaller, so that the card never has to grow. */
function sizesFor({
  text,
  snippet,
  tables,
  picture,
}: AskedQuestion): [text: string, exhibits: string] {
  const lines = snippet?.text.split("\n") ?? [];
  const widest = Math.max(0, ...lines.map(({ length }) => length));
  if (tables && lines.length > 3) return ["text-sm md:text-lg", "text-[0.8125rem] md:text-base"];
  if (tables) return ["text-base md:text-xl", "text-sm md:text-lg"];
  if (lines.length > 3 || widest > 26) return ["text-base md:text-2xl", "text-sm md:text-xl"];
  if (snippet) return ["text-lg md:text-2xl", "text-lg md:text-2xl"];
  if (text.length > 300) return ["text-start! text-sm/snug md:text-lg/snug", ""];
  return [text.length > 160 || picture ? "text-base md:text-xl" : "text-lg md:text-3xl", ""];
}

type Props = {
  question: AskedQuestion | undefined;
  /** A pack's explanation, which may be too long for the line below the options. */
  explanation?: string;
};

/** The question's card. Only a pack's question can stretch it. It is empty until the first deal. */
export function Card({ question, explanation }: Props): ReactNode {
  const t = useMessages(duelMessages);
  const grows = usePackName() !== null;
  const [text, exhibits] = question ? sizesFor(question) : [];
  return (
    <section
      ref={adoptFocus}
      tabIndex={0}
      aria-label={t.question}
      className={`flex ${grows ? "grow" : "min-h-0 flex-1 overflow-y-auto"} rounded-2xl border-2 border-meadow bg-raised px-2 py-1 shadow-card outline-offset-0 focus-visible:outline-2 md:px-6 md:py-2`}
    >
      {question && (
        <div
          className={`flex w-full flex-col gap-[0.35em] ${question.picture ? "" : "my-auto"} ${exhibits}`}
        >
          <h2 dir="auto" className={`text-center leading-tight font-bold text-balance ${text}`}>
            <QuestionText text={question.text} />
          </h2>
          {question.picture && <Picture key={question.id} picture={question.picture} on="card" />}
          <Exhibits {...question} />
          {explanation && <PackExplanation>{explanation}</PackExplanation>}
        </div>
      )}
    </section>
  );
}

/** Why the answer is right, or where its figures come from. */
export function Explanation({ reveal }: { reveal: DuelReveal }): ReactNode {
  const { explanation, figures } = reveal;
  const sources = useSources()(figures);
  return (
    <>
      {explanation && <QuestionText text={explanation} />}{" "}
      {sources && <span className="text-ink-soft">{sources}</span>}
    </>
  );
}
