import { CheckCheck } from "lucide-react";
import { useId, useMemo, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import {
  problemsWithSameFix,
  questionsRead,
  type Choices,
  type Problem,
} from "@/lib/client/packs/readings";
import { previewMessages } from "@/lib/i18n/packs-preview";
import { Pages, QuestionPages } from "../Pages";
import { Question, useAnswers } from "../Question";
import type { FilePreview } from "../shelf/useFilePreview";
import { Summary } from "./Summary";

const REMARKS_A_PAGE = 8;

/** Shows how a file was read, before anything is saved. */
export function Preview({
  filePreview,
  onBack,
}: {
  filePreview: FilePreview;
  onBack(): void;
}): ReactNode {
  const t = useMessages(previewMessages);
  const { reply } = filePreview;
  const [ways, setWays] = useState<Choices>(new Map());
  const rows = useMemo(
    () => questionsRead(reply, ways).map((read, place) => ({ ...read, place })),
    [reply, ways],
  );
  const unread = reply.problems.filter(({ readings }) => !readings);
  return (
    <div className="grid items-start gap-4 sm:gap-6 md:grid-cols-[20rem_1fr]">
      <Summary {...{ filePreview, rows, ways, onBack }} />
      <div className="flex min-w-0 flex-col gap-4 sm:gap-6">
        <AmbiguousQuestions problems={reply.problems} ways={ways} onChange={setWays} />
        {unread.length > 0 && (
          <Panel title={t.problems} className="border-2 border-danger!">
            <p className="text-sm text-ink-soft">{t.problemsHint}</p>
            <Remarks label={t.problems} remarks={unread} />
          </Panel>
        )}
        {reply.notes.length > 0 && (
          <Panel title={t.notes}>
            <Remarks label={t.notes} remarks={reply.notes} />
          </Panel>
        )}
        {rows.length > 0 && (
          <Panel title={t.questions}>
            <QuestionPages label={t.questions} rows={rows}>
              {({ place, line, question }) => (
                <li key={place} className="py-3">
                  <Question question={question} lead={t.line(line)} />
                </li>
              )}
            </QuestionPages>
          </Panel>
        )}
      </div>
    </div>
  );
}

type Props = { problems: readonly Problem[]; ways: Choices; onChange(ways: Choices): void };

/** Lists the questions that can be read in several ways, for the person to choose one. */
function AmbiguousQuestions(props: Props): ReactNode {
  const t = useMessages(previewMessages);
  const doubts = [...props.problems.entries()].filter(([, { readings }]) => readings);
  if (doubts.length === 0) return null;
  return (
    <Panel title={t.doubts} className="border-2 border-brass!">
      <Pages label={t.doubts} rows={doubts} size={REMARKS_A_PAGE}>
        {([place, problem]) => (
          <AmbiguousQuestion key={place} {...props} place={place} problem={problem} />
        )}
      </Pages>
    </Panel>
  );
}

function AmbiguousQuestion(props: Props & { place: number; problem: Problem }): ReactNode {
  const { problems, ways, onChange, place, problem } = props;
  const t = useMessages(previewMessages);
  const answersOf = useAnswers();
  const name = useId();
  const [spread, setSpread] = useState(false);
  const chosen = ways.get(place);
  const alike = problemsWithSameFix(problems, ways, place);
  const choose = (way: string | null, places: number[]): void =>
    onChange(new Map([...ways, ...places.map((each) => [each, way] as const)]));

  const choices = (problem.readings ?? []).map(({ way, label, question }) => ({
    way,
    label,
    answer: answersOf(question).flatMap(({ text, right }) => (right ? [text] : [])),
  }));
  return (
    <li className="py-3">
      <fieldset className="flex min-w-0 flex-col gap-1.5">
        <legend className="mb-2 w-full">
          <Remark {...problem} />
        </legend>
        {[...choices, { way: null, label: t.leaveOut, answer: [] }].map(
          ({ way, label, answer }) => (
            <label
              key={way ?? ""}
              className="flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl border border-line px-3 py-1 leading-tight has-checked:border-plum-ink has-checked:bg-plum-wash"
            >
              <input
                type="radio"
                name={name}
                checked={chosen === way}
                onChange={() => choose(way, [place])}
                className="size-4 shrink-0 accent-plum-ink"
              />
              <span className="min-w-0 wrap-anywhere">
                <bdi className="block font-bold">{answer.join(" · ")}</bdi>{" "}
                <span className="text-sm text-ink-soft">{label}</span>
              </span>
            </label>
          ),
        )}
        {chosen && (alike.length > 0 || spread) && (
          <Button
            size="small"
            // The button stays after it is used, so that it keeps the focus.
            aria-disabled={alike.length === 0}
            className="mt-1 self-start aria-disabled:border-line aria-disabled:shadow-none"
            onClick={() => {
              setSpread(true);
              choose(chosen, alike);
            }}
          >
            <CheckCheck />
            {alike.length > 0 ? t.alike(alike.length) : t.allAlike}
          </Button>
        )}
      </fieldset>
    </li>
  );
}

/** One problem or note: its line in the file, its message, and the text that it is about. */
function Remark({ line, message, excerpt }: Problem): ReactNode {
  const t = useMessages(previewMessages);
  return (
    <span className="block leading-snug wrap-anywhere">
      <b>{t.line(line)}:</b> {message}{" "}
      {excerpt && (
        <code className="mt-1 block rounded-lg bg-sunken px-2 py-1 text-xs text-ink-soft">
          {excerpt}
        </code>
      )}
    </span>
  );
}

export function Remarks({ label, remarks }: { label: string; remarks: Problem[] }): ReactNode {
  return (
    <Pages label={label} rows={[...remarks.entries()]} size={REMARKS_A_PAGE}>
      {([place, remark]) => (
        <li key={place} className="py-2">
          <Remark {...remark} />
        </li>
      )}
    </Pages>
  );
}
