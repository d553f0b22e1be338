// The parts in which a question and an answer are shown, to the teacher and to the pupil alike.
import { Check, CircleDot, Contrast, Hourglass, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import { joined, Phrase } from "@/components/questions/kinds/Phrase";
import { Picture } from "@/components/questions/Picture";
import { QuestionText } from "@/components/questions/QuestionText";
import { Tiles } from "@/components/ui/Tiles";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { ReportAnswer, ReportPlayer, ReportQuestion } from "@/lib/api/reports";
import { answerMessages } from "@/lib/i18n/reports";
import { askedOf, isScored, joinerOf, wordsOf, type Given } from "@/lib/reports/findings";

const VERDICTS = {
  right: { Icon: Check, tone: "bg-right-wash text-success" },
  partly: { Icon: Contrast, tone: "bg-brass/25 text-brass-ink" },
  wrong: { Icon: X, tone: "bg-wrong-wash text-danger" },
  unanswered: { Icon: Hourglass, tone: "bg-wrong-wash text-danger" },
  voted: { Icon: CircleDot, tone: "bg-plum-wash text-plum-ink" },
  unasked: { Icon: Minus, tone: "text-ink-soft" },
};

export type Verdict = keyof typeof VERDICTS;

export function verdictOf(answer: ReportAnswer | null | undefined): Verdict {
  if (!answer) return "unasked";
  if (answer.given === null) return "unanswered";
  if (answer.correct === null) return "voted";
  return answer.correct ? "right" : answer.credit ? "partly" : "wrong";
}

/** In homework, a question that a pupil was not asked is one that they have not done. */
export function useVerdictTexts(isHomework: boolean): Record<Verdict, string> {
  const { verdicts, notDone } = useMessages(answerMessages);
  return isHomework ? { ...verdicts, unasked: notDone } : verdicts;
}

export function VerdictIcon({ verdict, label }: { verdict: Verdict; label?: string }): ReactNode {
  const { Icon, tone } = VERDICTS[verdict];
  return (
    <span
      role={label && "img"}
      aria-label={label}
      title={label}
      className={`inline-grid size-7 shrink-0 place-items-center rounded-md align-middle ${tone}`}
    >
      <Icon className="size-4" strokeWidth={3} />
    </span>
  );
}

export function usePercent(): (share: number) => string {
  return new Intl.NumberFormat(useLocale(), { style: "percent" }).format;
}

/** Only a question's own options may hold code or formulas. What someone typed is shown as it is. */
export function GivenText({
  question,
  given,
}: {
  question: ReportQuestion;
  given: Given;
}): ReactNode {
  const locale = useLocale();
  const pieces = wordsOf(question, given).map((word) => {
    if (typeof word === "string") return question.options ? { text: word } : word;
    // A number of four digits may be a year, so it gets no thousands mark.
    const useGrouping = Math.abs(word) >= 10_000;
    return word.toLocaleString(locale, { useGrouping, maximumSignificantDigits: 15 });
  });
  return <Phrase pieces={joined(pieces, joinerOf(question))} />;
}

export function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span className="text-sm text-ink-soft">{label}: </span>
      {children}
    </p>
  );
}

export function Asked({ question, place }: { question: ReportQuestion; place: number }): ReactNode {
  return (
    <>
      <p className="font-bold">
        {place + 1}.{" "}
        <bdi>
          <QuestionText text={question.text} />
        </bdi>
      </p>
      {question.picture && <Picture picture={question.picture} on="list" />}
    </>
  );
}

export function RightAnswer({ question }: { question: ReportQuestion }): ReactNode {
  const t = useMessages(answerMessages);
  const { right, options, alsoAccepted } = question;
  if (!isScored(question)) return null;
  const pieces = right.map((text) => (options ? { text } : text));
  return (
    <>
      <Line label={t.rightAnswer}>
        <b className="text-success">
          <Phrase pieces={joined(pieces, joinerOf(question))} />
        </b>
      </Line>
      {alsoAccepted && (
        <Line label={t.alsoAccepted}>
          <Phrase pieces={joined(alsoAccepted, " / ")} />
        </Line>
      )}
    </>
  );
}

type Props = { questions: ReportQuestion[]; player: ReportPlayer; isHomework: boolean };

/** One player's totals, and their answer to each question. */
export function AnswerSheet({ questions, player, isHomework }: Props): ReactNode {
  const t = useMessages(answerMessages);
  const verdicts = useVerdictTexts(isHomework);
  const locale = useLocale();
  const percent = usePercent();
  return (
    <>
      <Tiles
        className="text-ink"
        figures={[
          [t.right, t.rightOf(player.correct, askedOf(player))],
          [t.score, player.score.toLocaleString(locale)],
        ]}
      />
      <ol className="divide-y divide-line">
        {questions.map((question, place) => {
          const answer = player.answers[place];
          const verdict = verdictOf(answer);
          const given = answer?.given ?? null;
          return (
            <li key={place} className="flex gap-3 py-3">
              <VerdictIcon verdict={verdict} />
              <div className="min-w-0 flex-1 wrap-anywhere">
                <Asked question={question} place={place} />
                <p className="text-sm font-bold text-ink-soft">
                  {verdict === "voted" ? null : verdicts[verdict]}
                  {answer?.credit && ` (${percent(answer.credit)})`}
                </p>
                {given !== null && (
                  <Line label={t.given}>
                    <GivenText question={question} given={given} />
                  </Line>
                )}
                {verdict !== "right" && <RightAnswer question={question} />}
                {question.explanation && (
                  <p className="mt-1 text-sm text-ink-soft">
                    <QuestionText text={question.explanation} />
                  </p>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
