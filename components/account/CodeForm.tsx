import { useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog, DialogFoot } from "@/components/ui/Dialog";
import { Field } from "@/components/ui/Field";
import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import { RESEND_AFTER_MS } from "@/lib/api/constants";
import type { OwnPack } from "@/lib/api/packs";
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
import { countDrafts, countQuizzes, willKeepGuest } from "@/store/personal";
import { refreshMeAfterUploads } from "@/store/uploading";
import { AccountForm, type FormResult } from "./AccountForm";

type Props = { challenge: Challenge; onEntered(): Promise<void> };

/** The second step: it takes the mailed code, and submits as soon as six digits are there. */
export function CodeForm({ challenge, onEntered }: Props): ReactNode {
  const t = useMessages(entryMessages);
  const isEarlier = useChallenge(({ step }) => step === "earlier-code");
  const [question, setQuestion] = useState<{ guestData: GuestData; submit(): void } | null>(null);
  /** The answer to the guest dialog, kept so that a mistyped code does not open it again. */
  const answer = useRef<"move" | "leave" | null>(null);

  /**
   * Whether the guest's data stays out of the account. The value is null if the dialog must ask
   * first.
   */
  async function keepsGuest(form: HTMLFormElement): Promise<Reply<boolean | null>> {
    if (answer.current) return accept(answer.current === "leave");
    const me = await refreshMeAfterUploads();
    if (!me.ok) return me;
    const kind = me.value.player?.kind;
    // An account that resets its password is signed in already. A guest who stayed out of it must
    // still stay out.
    if (kind === "account") return accept(true);
    const found = await findGuestData(kind === "guest");
    if (!found.ok) return found;
    if (!found.value) return accept(false);
    setQuestion({ guestData: found.value, submit: () => form.requestSubmit() });
    return accept(null);
  }

  async function enter(
    field: (name: string) => string,
    form: HTMLFormElement,
  ): Promise<FormResult> {
    const code = readCode(field("code"));
    if (!code) return refuse("bad-code");
    const decided = await keepsGuest(form);
    if (!decided.ok || decided.value === null) return decided;
    const keepGuest = decided.value;
    willKeepGuest(keepGuest);
    const reply = await signIn(api, { challengeId: challenge.challengeId, code, keepGuest });
    if (!reply.ok && !(reply.reason === "code-expired" && (await isAlreadySignedIn(challenge))))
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
        <GuestDialog
          guestData={question.guestData}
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

/** Finds the six digits in what was typed or pasted. */
function readCode(typed: string): string | null {
  const digits = typed.normalize("NFKC").replace(/\D/g, "");
  return digits.length === 6 ? digits : null;
}

/**
 * Whether an earlier try signed in after all. A reply that is cut short spends the code, but may
 * still set the cookie.
 */
async function isAlreadySignedIn({ purpose, email }: Challenge): Promise<boolean> {
  // Someone who is signed in can ask for a reset, so having a session proves nothing there.
  if (purpose === "reset") return false;
  const me = await refreshMe();
  return me.ok && me.value.email?.toLowerCase() === email.toLowerCase();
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

/** What would move from this browser's guest to the account that signs in. */
type GuestData = {
  packs: readonly OwnPack[];
  drafts: number;
  finished: number;
  /** There are more finished games than were counted. */
  hasMore: boolean;
  playing: number;
};

/**
 * Counts the guest's data, or gives null if there is none. A visitor with no identity can have only
 * drafts.
 */
async function findGuestData(isGuest: boolean): Promise<Reply<GuestData | null>> {
  const drafts = countDrafts();
  if (!isGuest) {
    return accept(drafts ? { packs: [], drafts, finished: 0, hasMore: false, playing: 0 } : null);
  }
  const [owned, history, open] = await Promise.all([
    api.get("/api/packs"),
    api.get("/api/me/history", { limit: 100 }),
    api.get("/api/me/rooms"),
  ]);
  if (!owned.ok) return owned;
  if (!history.ok) return history;
  if (!open.ok) return open;
  const { packs } = owned.value;
  const finished = history.value.matches.length;
  const playing = open.value.rooms.length + countQuizzes();
  if (packs.length + drafts + finished + playing === 0) return accept(null);
  return accept({ packs, drafts, finished, hasMore: history.value.next !== null, playing });
}

type GuestDialogProps = {
  guestData: GuestData;
  /** `answer` is null if the dialog was closed, which cancels the sign-in. */
  onAnswer(answer: "move" | "leave" | null): void;
};

/**
 * Asks whether to move the guest's data to the account. On a shared computer the guest may be
 * someone else, and a move cannot be undone.
 */
function GuestDialog({ guestData, onAnswer }: GuestDialogProps): ReactNode {
  const t = useMessages(entryMessages).guest;
  const { packs, drafts, finished, hasMore, playing } = guestData;
  return (
    <Dialog title={t.title} onClose={() => onAnswer(null)}>
      <p>{t.found}</p>
      <ul className="flex list-disc flex-col gap-1.5 pl-5 wrap-anywhere">
        {packs.map(({ id, name }) => (
          <li key={id}>
            {t.pack} <bdi className="font-bold">{name}</bdi>
          </li>
        ))}
        {drafts > 0 && <li>{t.drafts(drafts)}</li>}
        {finished > 0 && <li>{hasMore ? t.manyFinished(finished) : t.finished(finished)}</li>}
        {playing > 0 && <li>{t.playing(playing)}</li>}
      </ul>
      <p className="text-ink-soft">{t.hint}</p>
      <DialogFoot>
        <Button variant="primary" onClick={() => onAnswer("move")}>
          {t.move}
        </Button>
        <Button onClick={() => onAnswer("leave")}>{t.leave}</Button>
      </DialogFoot>
    </Dialog>
  );
}
