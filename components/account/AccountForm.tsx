import { LoaderCircle } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Form } from "@/components/ui/Form";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { MAX_PASSWORD_UNITS } from "@/lib/api/constants";
import type { FailureReason } from "@/lib/client/api";
import { clockFace } from "@/lib/client/duration";
import { entryMessages, invalidFieldMessages } from "@/lib/i18n/entry";

/** A mistake that the browser catches without asking the server. */
type InputError = keyof typeof invalidFieldMessages.en;
export type Problem = FailureReason | InputError;
export type FormResult = { ok: true } | { ok: false; reason: Problem; retryAfterMs?: number };

const FIELD_OF_PROBLEM: Partial<Record<Problem, string>> = {
  "bad-name": "name",
  "bad-email": "email",
  "no-password": "password",
  "password-too-long": "password",
  "password-too-short": "password",
  "password-too-common": "password",
  "wrong-credentials": "password",
  "wrong-password": "current",
  "wrong-unlock-code": "unlockCode",
  "bad-code": "code",
  "wrong-code": "code",
  "code-expired": "code",
};

const SLOW_MS = 6000;

type Props = {
  action: string;
  variant?: "primary" | "secondary" | "danger";
  /** A message shown after a success, until something is typed. */
  done?: string;
  onSubmit(field: (name: string) => string, form: HTMLFormElement): Promise<FormResult>;
  children?(errorIn: (field: string) => string | null): ReactNode;
};

/**
 * A form that the server may refuse. The reason is shown beside its field, and what was typed
 * stays.
 */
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
          {retryAt && <RetryCountdown until={retryAt} />}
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

/** Counts down a rate limit. Only the first sentence is an alert, so a screen reader says it once. */
function RetryCountdown({ until }: { until: number }): ReactNode {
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

function fieldAtFault(problem: Problem): string | null {
  return FIELD_OF_PROBLEM[problem] ?? null;
}

/** Catches an empty or oversized password. The server checks the rest of the password policy. */
export function passwordError(password: string): InputError | null {
  if (password === "") return "no-password";
  return password.length > MAX_PASSWORD_UNITS ? "password-too-long" : null;
}

function isInputError(problem: Problem): problem is InputError {
  return problem in invalidFieldMessages.en;
}

function useProblemText(): (problem: Problem) => string {
  const inputErrors = useMessages(invalidFieldMessages);
  const textOf = useFailureText();
  return (problem) => (isInputError(problem) ? inputErrors[problem] : textOf(problem));
}
