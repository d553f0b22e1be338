import { LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Form } from "@/components/ui/Form";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { clockFace } from "@/lib/client/duration";
import { entryMessages } from "@/lib/i18n/entry";
import { fieldAtFault, useProblemText, type Outcome, type Problem } from "./problems";

const SLOW_MS = 6000;

type Props = {
  action: string;
  variant?: "primary" | "secondary" | "danger";
  /** Said after a success, until something is typed. */
  done?: string;
  onSubmit(field: (name: string) => string, form: HTMLFormElement): Promise<Outcome>;
  children?(errorIn: (field: string) => string | null): ReactNode;
};

/** A form that the server may refuse. The reason goes beside its field, and what was typed stays. */
export function AccountForm({
  action,
  variant = "primary",
  done,
  onSubmit,
  children,
}: Props): ReactNode {
  const t = useMessages(entryMessages);
  const textOf = useProblemText();
  const [state, setState] = useState<"idle" | "busy" | "done">("idle");
  const [problem, setProblem] = useState<Problem | null>(null);
  const [retryAt, setRetryAt] = useState<number | null>(null);
  const [isSlow, setIsSlow] = useState(false);
  const faulty = problem && fieldAtFault(problem);

  async function submit(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
    if (state === "busy") return;
    setState("busy");
    setProblem(null);
    setRetryAt(null);
    const timer = setTimeout(() => setIsSlow(true), SLOW_MS);
    const outcome = await onSubmit(field, form);
    clearTimeout(timer);
    setIsSlow(false);
    setState(outcome.ok ? "done" : "idle");
    if (outcome.ok) return;
    const { reason, retryAfterMs } = outcome;
    if (reason === "rate-limited" && retryAfterMs) return setRetryAt(Date.now() + retryAfterMs);
    setProblem(reason);
    const input = form.elements.namedItem(fieldAtFault(reason) ?? "");
    if (input instanceof HTMLInputElement) input.focus();
  }

  function edit(): void {
    setProblem(null);
    if (state === "done") setState("idle");
  }

  return (
    <Form
      className="flex flex-col gap-3"
      onInput={edit}
      onSubmit={(...sent) => void submit(...sent)}
    >
      {(ready) => (
        <>
          {children?.((field) => (problem && field === faulty ? textOf(problem) : null))}
          {problem && !faulty && (
            <p role="alert" className="font-bold text-danger">
              {textOf(problem)}
            </p>
          )}
          {retryAt && <Wait until={retryAt} />}
          <Button
            type="submit"
            variant={variant}
            size={variant === "primary" ? "large" : "medium"}
            disabled={!ready}
            aria-disabled={state === "busy"}
            className="aria-disabled:opacity-70"
          >
            {state === "busy" && <LoaderCircle className="animate-spin" />}
            {action}
          </Button>
          {isSlow && (
            <p role="status" className="text-center text-sm text-ink-soft">
              {t.slow}
            </p>
          )}
          {done && (
            <p role="status" className="font-bold text-success empty:-mt-3">
              {state === "done" && done}
            </p>
          )}
        </>
      )}
    </Form>
  );
}

/** How long until the server will listen again. Only its first words are announced. */
function Wait({ until }: { until: number }): ReactNode {
  const t = useMessages(entryMessages);
  const left = useTimeLeft(until, Date.now);
  return (
    left > 0 && (
      <p className="font-bold text-danger">
        <span role="alert">{t.tooSoon}</span> <span role="timer">{t.retryIn(clockFace(left))}</span>
      </p>
    )
  );
}
