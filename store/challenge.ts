import { create } from "zustand";
import { persist } from "zustand/middleware";
import { PURPOSES, type Purpose } from "@/lib/client/account";
import { deviceStorage, fieldsOf, followOtherTabs } from "./storage";

const KEY = "sobremesa.challenge";
const CODE_LASTS_MS = 10 * 60_000;

export type Challenge = { purpose: Purpose; email: string; challengeId: string; sentAt: number };
type Waiting = { readonly challenge: Challenge | null };

export function readChallenge(stored: unknown, now: number): Challenge | null {
  const { purpose: named, email, challengeId, sentAt } = fieldsOf(stored);
  const purpose = PURPOSES.find((each) => each === named);
  if (!purpose || typeof email !== "string" || typeof challengeId !== "string") return null;
  const isLive = typeof sentAt === "number" && sentAt <= now && now < sentAt + CODE_LASTS_MS;
  return isLive ? { purpose, email, challengeId, sentAt } : null;
}

/** The code that is on its way. It is stored, since a phone may close the tab behind its mail app. */
export const useChallenge = create<Waiting>()(
  persist((): Waiting => ({ challenge: null }), {
    name: KEY,
    version: 1,
    storage: deviceStorage,
    migrate: (stored) => stored,
    merge: (stored) => ({ challenge: readChallenge(fieldsOf(stored).challenge, Date.now()) }),
  }),
);

followOtherTabs(KEY, useChallenge.persist.rehydrate);

export function awaitCode(challenge: Omit<Challenge, "sentAt">): void {
  useChallenge.setState({ challenge: { ...challenge, sentAt: Date.now() } });
}

export function dropChallenge(): void {
  useChallenge.setState({ challenge: null });
}
