import { useState, type ReactNode } from "react";
import { QuestionText } from "@/components/questions/QuestionText";
import { Button } from "@/components/ui/Button";
import { Panel } from "@/components/ui/Page";
import { useMessages } from "@/hooks/useMessages";
import { api } from "@/lib/client/api";
import { typedMessages } from "@/lib/i18n/question-controls";
import { reportMessages } from "@/lib/i18n/reports";
import type { Tally } from "@/lib/reports/findings";
import { showFailure } from "@/store/failure";

type Props = { code: string; tallies: readonly Tally[]; onAccepted(): void };

/** The typed answers that were marked wrong, which the presenter can accept until the match ends. */
export function Spellings({ code, tallies, onAccepted }: Props): ReactNode {
  const t = useMessages(reportMessages);
  const typed = useMessages(typedMessages);
  const [isBusy, setBusy] = useState(false);
  const open = tallies.flatMap(({ question: { questionId, text, right }, others }) => {
    // A bare "?" is no attempt, and cannot be accepted.
    const spellings = others.filter(({ given }) => given !== "?");
    return questionId && spellings.length > 0 ? [{ questionId, text, right, spellings }] : [];
  });
  if (open.length === 0) return null;

  async function accept(questionId: string, text: string): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const reply = await api.post("/api/room/host", {
      code,
      action: { type: "accept", questionId, text },
    });
    setBusy(false);
    if (reply.ok) onAccepted();
    else showFailure(reply.reason, reply.message);
  }

  return (
    <Panel title={t.spellings}>
      <p className="text-sm text-ink-soft">{t.spellingsHint}</p>
      {open.map(({ questionId, text, right, spellings }) => (
        <div key={questionId} className="mt-3 flex flex-col gap-2 wrap-anywhere">
          <p dir="auto" className="font-bold">
            <QuestionText text={text} /> <span className="text-success">{right.join(" / ")}</span>
          </p>
          <div className="flex flex-wrap gap-2">
            {spellings.map(({ given, count }) => (
              <Button
                key={String(given)}
                className="max-w-full"
                onClick={() => void accept(questionId, String(given))}
              >
                {typed.acceptThis(String(given))} · {count}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </Panel>
  );
}
