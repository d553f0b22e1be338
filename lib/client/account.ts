import type { ActivityReply, ChallengeReply, ExportReply, VerifiedReply } from "../api/account";
import type { OwnPack, WholePack } from "../api/packs";
import type { GuestReply } from "../api/schemas";
import { accept, refuse } from "../games/result";
import type { Api, Reply } from "./api";
import { withQuickRetries } from "./retry";
import { sleep } from "./timers";

export const PURPOSES = ["login", "register", "reset"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** In a reset, the password is the new one. */
export type Application = { email: string; password: string; name?: string; unlockCode?: string };

/** Longer than a password waits for its turn and a slow mail server for its letter, together. */
const PATIENCE_MS = 60_000;
/** With the pauses between them, about eight minutes: enough for a whole school to register. */
const BUSY_TRIES = 30;

function patiently<Value>(api: Api, path: string, init: RequestInit = {}): Promise<Reply<Value>> {
  return api.request(path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
}

function posting(body: object): RequestInit {
  return { method: "POST", body: JSON.stringify(body) };
}

/** Passwords are checked a few at a time. While too many are waiting, this tries again by itself. */
export async function postPassword<Value>(
  api: Api,
  path: string,
  body: object,
): Promise<Reply<Value>> {
  for (let tries = 1; ; tries++) {
    const reply = await patiently<Value>(api, path, posting(body));
    if (reply.ok || reply.reason !== "server-busy" || tries === BUSY_TRIES) return reply;
    // At random and ever longer, or everyone who was turned away would keep coming back together.
    await sleep(2000 + Math.random() * Math.min(tries * 8000, 30_000));
  }
}

/** With the same `id`, a request whose reply was lost finds the code that it had mailed. */
export function askForCode(
  api: Api,
  purpose: Purpose,
  application: Application & { id: string },
): Promise<Reply<ChallengeReply>> {
  return withQuickRetries(() => postPassword(api, `account/${purpose}`, application));
}

export function askForNewCode(api: Api, challengeId: string): Promise<Reply<ChallengeReply>> {
  return patiently(api, "account/resend", posting({ challengeId }));
}

/** Where cookies are blocked: the token of a guest who stayed out of the account, until sign-out. */
let keptGuestToken: string | null = null;

/** The token stays in a cookie that no script can read, unless cookies are blocked. */
export async function signIn(
  api: Api,
  typed: { challengeId: string; code: string; keepGuest: boolean },
): Promise<Reply<null>> {
  if (api.keepsCookies()) return nextAuth(api, "callback/credentials", typed);
  const guest = typed.keepGuest ? await api.post<GuestReply>("guest", {}) : null;
  if (guest && !guest.ok) return guest;
  const reply = await patiently<VerifiedReply>(api, "account/verify", posting(typed));
  if (!reply.ok) return reply;
  keptGuestToken = guest?.value.token ?? keptGuestToken;
  api.holdToken(reply.value.token);
  return accept(null);
}

/** It succeeds too where the session had already ended. */
export async function signOut(api: Api): Promise<Reply<null>> {
  if (api.keepsCookies()) return nextAuth(api, "signout", {});
  const reply = await api.post("account/logout", {});
  if (!reply.ok && reply.reason !== "unauthorized") return reply;
  api.holdToken(keptGuestToken);
  keptGuestToken = null;
  return accept(null);
}

/** What `GET account/export` gives, gathered in parts, since some hosts allow a reply only 4.5 MB. */
export async function exportAccount(api: Api): Promise<Reply<ExportReply>> {
  const get = <Value>(path: string): Promise<Reply<Value>> =>
    withQuickRetries(() => patiently(api, path));
  const brief = await get<ExportReply>("account/export?brief=true");
  if (!brief.ok) return brief;
  const whole = brief.value;

  for (let after: string | null = ""; after !== null;) {
    const page: Reply<ActivityReply> = await get(`account/activity?limit=100&after=${after}`);
    if (!page.ok) return page;
    for (const entry of page.value.activity) {
      if (entry.type === "match") whole.matches.push(entry.match);
      else whole.activity.push(entry);
    }
    after = page.value.next;
  }

  const shelf = await get<{ packs: OwnPack[] }>("packs");
  if (!shelf.ok) return shelf;
  for (const { id } of shelf.value.packs) {
    const opened = await get<WholePack>(`packs/${id}`);
    if (!opened.ok) return opened;
    whole.packs.push({ pack: opened.value.pack, questions: opened.value.questions });
  }
  return accept(whole);
}

/** next-auth reports its own failures as a success, in the address that it would redirect to. */
async function nextAuth(api: Api, action: string, fields: object): Promise<Reply<null>> {
  const csrf = await api.request<{ csrfToken: string }>("auth/csrf");
  if (!csrf.ok) return csrf;
  const reply = await patiently<{ url?: string }>(api, `auth/${action}`, {
    ...posting({ ...csrf.value, ...fields }),
    headers: { "X-Auth-Return-Redirect": "1" },
  });
  if (!reply.ok) return reply;
  const { url } = reply.value;
  return url && !/[?&]error=/.test(url) ? accept(null) : refuse("internal-error");
}
