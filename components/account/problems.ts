import { useFailureText } from "@/components/ui/useFailureText";
import { useMessages } from "@/hooks/useMessages";
import { MAX_PASSWORD_UNITS } from "@/lib/api/constants";
import type { FailureReason } from "@/lib/client/api";
import { invalidFieldMessages } from "@/lib/i18n/entry";

/** What is wrong with a form that is not worth sending. */
type Slip = keyof typeof invalidFieldMessages.en;
export type Problem = FailureReason | Slip;
export type Outcome = { ok: true } | { ok: false; reason: Problem; retryAfterMs?: number };

const FIELDS: Partial<Record<Problem, string>> = {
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

export function fieldAtFault(problem: Problem): string | null {
  return FIELDS[problem] ?? null;
}

/** The rest of the policy is the server's. */
export function passwordSlip(password: string): Slip | null {
  if (password === "") return "no-password";
  return password.length > MAX_PASSWORD_UNITS ? "password-too-long" : null;
}

function isSlip(problem: Problem): problem is Slip {
  return problem in invalidFieldMessages.en;
}

export function useProblemText(): (problem: Problem) => string {
  const slips = useMessages(invalidFieldMessages);
  const textOf = useFailureText();
  return (problem) => (isSlip(problem) ? slips[problem] : textOf(problem));
}
