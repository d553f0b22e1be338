import type { ChallengeReply, VerifiedReply } from "../api/account";
import { accept, refuse } from "../games/result";
import type { Api, Reply } from "./api";

export const PURPOSES = ["login", "register", "reset"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** In a reset, the password is the new one. */
export type Application = { email: string; password: string; name?: string };

export function askForCode(
  api: Api,
  purpose: Purpose,
  application: Application,
): Promise<Reply<ChallengeReply>> {
  return api.post(`account/${purpose}`, application);
}

/** The token stays in a cookie that no script can read, unless cookies are blocked. */
export async function signIn(api: Api, challengeId: string, code: string): Promise<Reply<null>> {
  if (api.keepsCookies()) return nextAuth(api, "callback/credentials", { challengeId, code });
  const reply = await api.post<VerifiedReply>("account/verify", { challengeId, code });
  if (!reply.ok) return reply;
  api.holdToken(reply.value.token);
  return accept(null);
}

/** It succeeds too where the session had already ended. */
export async function signOut(api: Api): Promise<Reply<null>> {
  if (api.keepsCookies()) return nextAuth(api, "signout", {});
  const reply = await api.post("account/logout", {});
  if (!reply.ok && reply.reason !== "unauthorized") return reply;
  api.holdToken(null);
  return accept(null);
}

/** next-auth reports its own failures as a success, in the address that it would redirect to. */
async function nextAuth(api: Api, action: string, fields: object): Promise<Reply<null>> {
  const csrf = await api.request<{ csrfToken: string }>("auth/csrf");
  if (!csrf.ok) return csrf;
  const reply = await api.post<{ url?: string }>(
    `auth/${action}`,
    { ...csrf.value, ...fields },
    { "X-Auth-Return-Redirect": "1" },
  );
  if (!reply.ok) return reply;
  const { url } = reply.value;
  return url && !/[?&]error=/.test(url) ? accept(null) : refuse("internal-error");
}
