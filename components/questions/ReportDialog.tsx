import { CircleCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { REPORT_NOTE_LENGTH, REPORT_REASONS, type ReportReason } from "@/lib/api/constants";
import { api, type Reply } from "@/lib/client/api";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { appMessages } from "@/lib/i18n/app";
import { reportMessages } from "@/lib/i18n/report";

/** A room, or a game for one. */
export type Game = { code: string } | { matchId: string };

type Props = { game: Game; question: AskedQuestion; onClose(): void };

export function ReportDialog({ game, question, onClose }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const { close } = useMessages(appMessages);
  const textOf = useFailureText();
  const [reason, setReason] = useState<ReportReason | null>(null);
  const [busy, setBusy] = useState(false);
  const [reply, setReply] = useState<Reply<unknown> | null>(null);

  async function send(note: string): Promise<void> {
    if (!reason) return;
    setBusy(true);
    setReply(null);
    setReply(
      await api.post("/api/questions/report", { ...game, questionId: question.id, reason, note }),
    );
    setBusy(false);
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <blockquote className="rounded-xl bg-sunken px-3 py-2 leading-snug">
        <b className="block">{question.text} </b>
        <span className="text-sm wrap-anywhere text-ink-soft">
          {question.options?.map(({ text }) => text).join(" · ")}
        </span>
      </blockquote>
      {reply?.ok ? (
        <>
          <p role="alert" className="flex gap-2 font-bold">
            <CircleCheck className="shrink-0 text-success" />
            {t.thanks}
          </p>
          <Button autoFocus variant="primary" onClick={onClose}>
            {close}
          </Button>
        </>
      ) : (
        <Form className="flex flex-col gap-3" onSubmit={(field) => void send(field("note"))}>
          {() => (
            <>
              <fieldset className="grid min-w-0 grid-cols-2 gap-1.5">
                <legend className="mb-1.5 font-bold">{t.why}</legend>
                {REPORT_REASONS.map((each) => (
                  <label
                    key={each}
                    className="flex min-h-12 cursor-pointer items-center gap-2 rounded-xl border border-line px-2 text-sm leading-tight has-checked:border-plum-ink has-checked:bg-plum-wash"
                  >
                    <input
                      type="radio"
                      name="reason"
                      checked={each === reason}
                      onChange={() => setReason(each)}
                      className="size-4 shrink-0 accent-plum-ink"
                    />
                    {t.reasons[each]}
                  </label>
                ))}
              </fieldset>
              <Field
                name="note"
                label={t.note}
                hint={t.noteHint}
                maxLength={REPORT_NOTE_LENGTH}
                autoComplete="off"
              />
              {reply && (
                <p role="alert" className="font-bold text-danger">
                  {textOf(reply.reason)}
                </p>
              )}
              <Button type="submit" variant="primary" disabled={busy || !reason}>
                {t.send}
              </Button>
            </>
          )}
        </Form>
      )}
    </Dialog>
  );
}
