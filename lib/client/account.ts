import { accept, refuse } from "../games/result";
import type { Api, Reply } from "./api";
import type { GetFields, GetPath, GetReply, PostFields, PostPath, PostReply } from "./endpoints";
import { downloadPictures } from "./pictures/transfer";
import { everyReport, ownAnswersIn } from "./reports";
import { withQuickRetries } from "./retry";
import { sleep } from "./timers";

/** What a mailed code can be for. Each is also the last part of its endpoint's path. */
export const PURPOSES = ["login", "register", "reset"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** What someone types to be mailed a code. In a reset, the password is the new one. */
export type Credentials = { email: string; password: string; name?: string; unlockCode?: string };

type CodeSent = Reply<PostReply<"/api/account/resend">>;

/** Long enough for a password to wait in the server's queue, and then for a slow mail server. */
const TIMEOUT_MS = 60_000;
/** With the pauses between them, about eight minutes: enough for a whole school to register. */
const BUSY_TRIES = 30;

function longTimeout(): RequestInit {
  return { signal: AbortSignal.timeout(TIMEOUT_MS) };
}

/**
 * Posts to an endpoint that checks a password. The server checks few at once, so this retries while
 * it is busy.
 */
export async function postPassword<Path extends PostPath>(
  api: Api,
  path: Path,
  fields: PostFields<Path>,
): Promise<Reply<PostReply<Path>>> {
  for (let tries = 1; ; tries++) {
    const reply = await api.post(path, fields, longTimeout());
    if (reply.ok || reply.reason !== "server-busy" || tries === BUSY_TRIES) return reply;
    // The pause is random and grows, so that those who were turned away do not return together.
    await sleep(2000 + Math.random() * Math.min(tries * 8000, 30_000));
  }
}

/** Has a code mailed. A retry carries the same `id`, so the server does not mail a second one. */
export function askForCode(
  api: Api,
  purpose: Purpose,
  credentials: Credentials & { id: string },
): Promise<CodeSent> {
  return withQuickRetries(() => postPassword(api, `/api/account/${purpose}`, credentials));
}

export function askForNewCode(api: Api, challengeId: string): Promise<CodeSent> {
  return api.post("/api/account/resend", { challengeId }, longTimeout());
}

/** Where cookies are blocked: the token of a guest who stayed out of the account, until sign-out. */
let keptGuestToken: string | null = null;

/**
 * Signs in with a mailed code. The token goes in an HttpOnly cookie, or in memory if cookies are
 * blocked.
 */
export async function signIn(
  api: Api,
  typed: { challengeId: string; code: string; keepGuest: boolean },
): Promise<Reply<null>> {
  if (api.keepsCookies()) return postToNextAuth(api, "callback/credentials", typed);
  const guest = typed.keepGuest ? await api.post("/api/guest", {}) : null;
  if (guest && !guest.ok) return guest;
  const reply = await api.post("/api/account/verify", typed, longTimeout());
  if (!reply.ok) return reply;
  keptGuestToken = guest?.value.token ?? keptGuestToken;
  api.holdToken(reply.value.token);
  return accept(null);
}

/** Ends this browser's session. A session that has already ended counts as a success. */
export async function signOut(api: Api): Promise<Reply<null>> {
  if (api.keepsCookies()) return postToNextAuth(api, "signout", {});
  const reply = await api.post("/api/account/logout", {});
  if (!reply.ok && reply.reason !== "unauthorized") return reply;
  api.holdToken(keptGuestToken);
  keptGuestToken = null;
  return accept(null);
}

/** The file that a person downloads. It outlasts the site, so each picture has its `data` in it. */
type AccountFile = GetReply<"/api/account/export"> & { pictures: { data?: string }[] };

/** Gathers the account's whole export in parts, since some hosts limit a reply to 4.5 MB. */
export async function exportAccount(api: Api): Promise<Reply<AccountFile>> {
  const get = <Path extends GetPath>(
    path: Path,
    fields: GetFields<Path>,
  ): Promise<Reply<GetReply<Path>>> => withQuickRetries(() => api.get(path, fields, longTimeout()));
  const brief = await get("/api/account/export", { brief: true });
  if (!brief.ok) return brief;
  const whole = brief.value;

  let after: string | undefined;
  do {
    const page = await get("/api/account/activity", { limit: 100, after });
    if (!page.ok) return page;
    for (const entry of page.value.activity) {
      if (entry.type === "match") whole.matches.push(entry.match);
      else whole.activity.push(entry);
    }
    after = page.value.next ?? undefined;
  } while (after !== undefined);

  const reports = await everyReport(api);
  if (!reports.ok) return reports;
  const answers = await ownAnswersIn(api, whole.matches);
  if (!answers.ok) return answers;

  const listed = await get("/api/packs", {});
  if (!listed.ok) return listed;
  for (const { id } of listed.value.packs) {
    const opened = await get("/api/packs/{id}", { id });
    if (!opened.ok) return opened;
    whole.packs.push({ pack: opened.value.pack, questions: opened.value.questions });
  }

  const files = await downloadPictures(
    api,
    whole.pictures.map(({ url }) => url),
  );
  if (!files.ok) return files;
  const pictures = whole.pictures.map((each) => ({ ...each, data: files.value.get(each.url) }));
  return accept({ ...whole, pictures, reports: reports.value, answers: answers.value });
}

/** next-auth answers its own failures with 200, and names the error in the URL to redirect to. */
async function postToNextAuth(api: Api, action: string, fields: object): Promise<Reply<null>> {
  const csrf = await api.nextAuth<{ csrfToken: string }>("/api/auth/csrf");
  if (!csrf.ok) return csrf;
  const reply = await api.nextAuth<{ url?: string }>(`/api/auth/${action}`, {
    method: "POST",
    body: JSON.stringify({ ...csrf.value, ...fields }),
    headers: { "X-Auth-Return-Redirect": "1" },
    ...longTimeout(),
  });
  if (!reply.ok) return reply;
  const { url } = reply.value;
  return url && !/[?&]error=/.test(url) ? accept(null) : refuse("internal-error");
}
