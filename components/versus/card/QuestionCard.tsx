import type { ReactNode } from "react";
import { Because } from "@/components/questions/Because";
import { Report } from "@/components/questions/Dealt";
import { KIND_UI } from "@/components/questions/kinds";
import { usePackName } from "@/components/questions/source";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import type { Reveal } from "@/lib/games/versus/schemas";
import motion from "@/components/questions/motion.module.css";
import { Category, CategoryIcon } from "./Category";

type Props = {
  question: AskedQuestion;
  /** The question's reveal, once the verdict is shown. */
  told: Reveal | undefined;
  corner: ReactNode;
};

/** A longer question is set smaller, so that the card never has to grow for one of the bank's. */
function sizeFor({ length }: string): string {
  if (length > 300) return "text-start! text-sm/snug md:text-lg/snug";
  if (length > 160) return "text-base md:text-xl";
  if (length > 85) return "text-lg md:text-xl";
  return length > 55 ? "text-lg md:text-2xl" : "text-[1.375rem] md:text-3xl";
}

export function QuestionCard({ question, told, corner }: Props): ReactNode {
  const grows = usePackName() !== null;
  const { id, category, text } = question;
  const kind = KIND_UI[question.type];
  return (
    <div className={`relative isolate min-h-28 ${grows ? "grid grow grid-cols-1" : "flex-1"}`}>
      <div className="absolute inset-x-1 inset-y-0 -z-10 rotate-1 rounded-2xl bg-brass shadow-card md:rotate-[0.5deg]" />
      <section
        key={id}
        className={`flex flex-col overflow-hidden rounded-2xl border-2 border-plum bg-raised ${grows ? "relative" : "absolute inset-0"} ${motion.deal}`}
      >
        <p className="flex h-7 shrink-0 items-center gap-2 bg-plum px-3 eyebrow text-on-navy [--color-focus:var(--color-brass-light)] md:h-9 md:px-4">
          <Category id={category} />
          <span className="ml-auto">{told && <Report question={question} />}</span>
          <span className="shrink-0">{corner}</span>
        </p>
        <CategoryIcon
          id={category}
          className="absolute -right-5 -bottom-6 size-32 -rotate-12 text-plum-ink opacity-7 md:size-44"
        />
        <div className={`relative my-auto flex flex-col gap-2 px-3 md:px-8 ${grows ? "py-2" : ""}`}>
          <h2
            dir="auto"
            className={`text-center leading-tight font-bold text-balance ${sizeFor(text)}`}
          >
            {text}
          </h2>
          {kind.Hint && <kind.Hint question={question} />}
          {told?.explanation && <Because>{told.explanation}</Because>}
        </div>
      </section>
    </div>
  );
}
