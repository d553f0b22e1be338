import { useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { RESEND_AFTER_MS } from "@/lib/api/constants";
import { askForNewCode, signIn } from "@/lib/client/account";
import { api, type FailureReason, type Reply } from "@/lib/client/api";
import { clockFace } from "@/lib/client/duration";
import { accept, refuse } from "@/lib/games/result";
import { entryMessages } from "@/lib/i18n/entry";
import {
  backToForm,
  dropChallenge,
  renewCode,
  useChallenge,
  type Challenge,
} from "@/store/challenge";
import { refreshMe } from "@/store/me";
import { willKeepGuest } from "@/store/personal";
import { refreshMeAfterUploads } from "@/store/uploading";
import { AccountForm } from "./AccountForm";
import { findBelongings, GuestQuestion, type Belongings } from "./GuestQuestion";
import type { Outcome } from "./problems";

/** Whatever was pasted with it is left out. */
function readCode(typed: string): string | null {
  const digits = typed.normalize("NFKC").replace(/\D/g, "");
  return digits.length === 6 ? digits : null;
}

/** An answer that is cut short spends the code, and may still have left its cookie. */
async function hasWorked({ purpose, email }: Challenge): Promise<boolean> {
  // A reset can be asked for while signed in, so there a session proves nothing.
  if (purpose === "reset") return false;
  const me = await refreshMe();
  return me.ok && me.value.email?.toLowerCase() === email.toLowerCase();
}

type Props = { challenge: Challenge; onEntered(): Promise<void> };

/** The second step. A whole code is sent as soon as it is there. */
export function CodeForm({ challenge, onEntered }: Props): ReactNode {
  const t = useMessages(entryMessages);
  const isEarlier = useChallenge(({ step }) => step === "earlier-code");
  const [question, setQuestion] = useState<{ belongings: Belongings; submit(): void } | null>(null);
  /** The answer to that question, so that a mistyped code does not ask it again. */
  const answer = useRef<"move" | "leave" | null>(null);

  /** Whether the guest stays out of the account. Null where that must be asked first. */
  async function keepsGuest(form: HTMLFormElement): Promise<Reply<boolean | null>> {
    if (answer.current) return accept(answer.current === "leave");
    const me = await refreshMeAfterUploads();
    if (!me.ok) return me;
    const kind = me.value.player?.kind;
    // An account may reset a password. A guest who was left here before must stay.
    if (kind === "account") return accept(true);
    const found = await findBelongings(kind === "guest");
    if (!found.ok) return found;
    if (!found.value) return accept(false);
    setQuestion({ belongings: found.value, submit: () => form.requestSubmit() });
    return accept(null);
  }

  async function enter(field: (name: string) => string, form: HTMLFormElement): Promise<Outcome> {
    const code = readCode(field("code"));
    if (!code) return refuse("bad-code");
    const decided = await keepsGuest(form);
    if (!decided.ok || decided.value === null) return decided;
    const keepGuest = decided.value;
    willKeepGuest(keepGuest);
    const reply = await signIn(api, { challengeId: challenge.challengeId, code, keepGuest });
    if (!reply.ok && !(reply.reason === "code-expired" && (await hasWorked(challenge))))
      return reply;
    await onEntered();
    return { ok: true };
  }

  return (
    <div className="flex flex-col gap-3">
      <p className="text-center text-ink-soft">
        {t.sentTo} <strong className="block wrap-anywhere text-ink">{challenge.email}</strong>
      </p>
      {isEarlier && (
        <p role="alert" className="text-center text-sm font-bold">
          {t.earlierCode}
        </p>
      )}
      <AccountForm key={challenge.sentAt} action={t.confirm} onSubmit={enter}>
        {(errorIn) => (
          <Field
            name="code"
            label={t.code}
            hint={t.codeHint}
            error={errorIn("code")}
            inputMode="numeric"
            autoComplete="one-time-code"
            autoFocus
            required
            className="min-h-14 text-center text-3xl! font-bold tracking-[0.3em] tabular-nums"
            onChange={({ target }) => readCode(target.value) && target.form?.requestSubmit()}
          />
        )}
      </AccountForm>
      <Resend challenge={challenge} />
      <Button variant="quiet" onClick={backToForm}>
        {t.startAgain}
      </Button>
      {question && (
        <GuestQuestion
          belongings={question.belongings}
          onAnswer={(given) => {
            answer.current = given;
            setQuestion(null);
            if (given) question.submit();
          }}
        />
      )}
    </div>
  );
}

function Resend({ challenge }: { challenge: Challenge }): ReactNode {
  const t = useMessages(entryMessages);
  const textOf = useFailureText();
  const [state, setState] = useState<"idle" | "busy" | "sent" | FailureReason>("idle");
  const [retryAt, setRetryAt] = useState(0);
  const left = useTimeLeft(Math.max(retryAt, challenge.sentAt + RESEND_AFTER_MS), Date.now);

  async function resend(): Promise<void> {
    setState("busy");
    const reply = await askForNewCode(api, challenge.challengeId);
    setState(reply.ok ? "sent" : reply.reason);
    if (reply.ok) renewCode(challenge);
    else if (reply.reason === "code-expired") dropChallenge();
    else setRetryAt(Date.now() + (reply.retryAfterMs ?? 0));
  }

  return (
    <>
      <Button
        className="tabular-nums"
        disabled={left > 0 || state === "busy"}
        onClick={() => void resend()}
      >
        {left > 0 ? t.resendIn(clockFace(left)) : t.resend}
      </Button>
      <p
        role="status"
        className={`text-center text-sm font-bold empty:-mt-3 ${state === "sent" ? "text-success" : "text-danger"}`}
      >
        {state === "sent" ? t.resent : state !== "idle" && state !== "busy" && textOf(state)}
      </p>
    </>
  );
}
