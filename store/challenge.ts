import { CODE_LASTS_MS } from "@/lib/api/constants";
import { PURPOSES, type Credentials, type Purpose } from "@/lib/client/account";
import { deviceStore, fieldsOf } from "./deviceStore";

export type Challenge = { purpose: Purpose; email: string; challengeId: string; sentAt: number };
/**
 * The step on screen. At `earlier-code`, the code was mailed for a password and name that may not
 * be the ones typed last.
 */
const STEPS = ["code", "earlier-code", "form"] as const;
type Waiting = { readonly challenge: Challenge | null; readonly step: (typeof STEPS)[number] };

/**
 * The credentials that the code was asked with. They include a password, so they stay in memory
 * only.
 */
let asked: (Credentials & { challengeId: string }) | null = null;

export function readChallenge(stored: unknown, now: number): Challenge | null {
  const { purpose: named, email, challengeId, sentAt } = fieldsOf(stored);
  const purpose = PURPOSES.find((each) => each === named);
  if (!purpose || typeof email !== "string" || typeof challengeId !== "string") return null;
  const isLive = typeof sentAt === "number" && sentAt <= now && now < sentAt + CODE_LASTS_MS;
  return isLive ? { purpose, email, challengeId, sentAt } : null;
}

function readWaiting(stored: unknown): Waiting {
  const { challenge, step } = fieldsOf(stored);
  return {
    challenge: readChallenge(challenge, Date.now()),
    step: STEPS.find((each) => each === step) ?? "code",
  };
}

/**
 * The sign-in that waits for a mailed code. It is stored, since a phone may close the tab while its
 * mail app is open.
 */
export const useChallenge = deviceStore("sobremesa.challenge", readWaiting);

export function awaitCode(purpose: Purpose, credentials: Credentials, challengeId: string): void {
  asked = { ...credentials, challengeId };
  const challenge = { purpose, email: credentials.email, challengeId, sentAt: Date.now() };
  useChallenge.setState({ challenge, step: "code" });
}

export function renewCode(challenge: Challenge): void {
  useChallenge.setState({ challenge: { ...challenge, sentAt: Date.now() } });
}

export function backToForm(): void {
  useChallenge.setState({ step: "form" });
}

/** Returns to the code that was already mailed, and says whether it could. */
export function backToCode(purpose: Purpose, { email, password, name }: Credentials): boolean {
  const kept = readChallenge(useChallenge.getState().challenge, Date.now());
  if (kept?.purpose !== purpose || kept.email.toLowerCase() !== email.toLowerCase()) return false;
  const known = asked?.challengeId === kept.challengeId ? asked : null;
  // The earlier code would set the old password and name, and not the ones just typed.
  if (known && (known.password !== password || known.name !== name)) return false;
  useChallenge.setState({ step: known || purpose === "login" ? "code" : "earlier-code" });
  return true;
}

export function dropChallenge(): void {
  asked = null;
  useChallenge.setState({ challenge: null });
}
