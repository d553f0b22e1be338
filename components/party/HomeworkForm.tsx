import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { Segmented } from "@/components/ui/Segmented";
import { Switch } from "@/components/ui/Switch";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useRequestId } from "@/hooks/useRequestId";
import { api, type Failure } from "@/lib/client/api";
import { PARTY_LIMITS } from "@/lib/games/versus/party/limits";
import { paceMessages } from "@/lib/i18n/pace";
import { setHomeworkMessages } from "@/lib/i18n/set-homework";
import { withIdentity } from "@/store/withIdentity";
import {
  homeworkPlan,
  localText,
  LONGEST_MS,
  readClose,
  usualClose,
  type Assignment,
  type CloseProblem,
} from "./homework";
import { DRAWN, isTooLong } from "./lesson";

const ANSWERS = ["at-once", "at-close"] as const;
const SECONDS = [20, 30, 45, 60];
const USUAL_SECONDS = 30;

type Props = { pack: string; total: number; onClose(): void };

/** Asks when homework closes and how it is marked, and then goes to its page, which has the link. */
export function HomeworkForm({ pack, total, onClose }: Props): ReactNode {
  const t = useMessages(setHomeworkMessages);
  const { labels } = useMessages(paceMessages);
  const textOf = useFailureText();
  const router = useRouter();
  const idFor = useRequestId();
  const [openedAt] = useState(Date.now);
  const [answers, setAnswers] = useState<Assignment["answers"]>("at-once");
  const [seconds, setSeconds] = useState<Assignment["seconds"]>(null);
  const [problem, setProblem] = useState<CloseProblem | null>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function create(closes: string): Promise<void> {
    const close = readClose(closes, Date.now());
    if (!close.ok) return setProblem(close.reason);
    const plan = homeworkPlan(pack, total, { closesAt: close.value, answers, seconds });
    setBusy(true);
    setFailure(null);
    const reply = await withIdentity(() =>
      api.post("/api/room/create", { ...plan, id: idFor(plan) }),
    );
    if (reply.ok) return router.push(`/r/${reply.value.code}`);
    setBusy(false);
    // The time is the only rule that the server can find wrong, if this device's clock is off.
    if (reply.reason !== "invalid-request") return setFailure(reply);
    setProblem(close.value - Date.now() < LONGEST_MS / 2 ? "past" : "far");
  }

  return (
    <Dialog title={t.set} onClose={onClose}>
      <Form className="flex flex-col gap-4" onSubmit={(field) => void create(field("closes"))}>
        {() => (
          <>
            <Field
              type="datetime-local"
              name="closes"
              label={t.closes}
              hint={t.closesHint(PARTY_LIMITS.days)}
              error={problem && t.problems[problem](PARTY_LIMITS.days)}
              defaultValue={localText(usualClose(openedAt))}
              min={localText(openedAt)}
              max={localText(openedAt + LONGEST_MS)}
              onChange={() => setProblem(null)}
            />
            <div>
              <Segmented
                label={t.answers}
                options={ANSWERS.map((value) => ({ value, label: t.shown[value] }))}
                value={answers}
                onChange={(chosen) => setAnswers(chosen)}
              />
              <p className="mt-1.5 min-h-[2lh] text-sm text-ink-soft">{t.shownHints[answers]}</p>
            </div>
            <Switch
              label={t.timed}
              hint={t.timedHint}
              checked={seconds !== null}
              onChange={(isTimed) => setSeconds(isTimed ? USUAL_SECONDS : null)}
            />
            {seconds !== null && (
              <Segmented
                label={labels.secondsPerQuestion}
                options={SECONDS.map((value) => ({ value, label: `${value} s` }))}
                value={seconds}
                onChange={(chosen) => setSeconds(chosen)}
              />
            )}
            {isTooLong(total) && (
              <p className="font-bold">{t.tooLong(PARTY_LIMITS.questions, DRAWN)}</p>
            )}
            {failure && (
              <p role="alert" className="font-bold text-danger">
                {textOf(failure.reason, failure.message)}
              </p>
            )}
            <Button type="submit" variant="primary" size="large" leaving={busy}>
              {t.create}
            </Button>
          </>
        )}
      </Form>
    </Dialog>
  );
}
