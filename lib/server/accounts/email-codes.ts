import { randomInt, timingSafeEqual } from "node:crypto";
import { and, eq, gt, lt, max, sql } from "drizzle-orm";
import type { ChallengeReply } from "../../api/account";
import { CODE_LASTS_MS, RESEND_AFTER_MS } from "../../api/constants";
import { accept, refuse, type Accepted } from "../../games/result";
import { mailMessages } from "../../i18n/mail";
import type { Failure } from "../http/endpoint";
import { signature } from "../identity/tokens";
import { limited } from "../limits";
import { MAIL_WAIT_MS, type Email } from "../mail";
import { errorCodeOf } from "../storage/failure";
import type { Drizzle } from "../storage/sql/database";
import { emailCodes } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import { isUuid, uuidFrom } from "../uuid";
import type { DatabaseCall, MailCall } from "./access";
import { accountByEmail, withEmailLock } from "./account";
import { countAttempt, uncountAttempt, type AttemptCounter } from "./attempts";
import { unlockCodeFor } from "./unlock-codes";

export const RESEND_LIMIT = { name: "resends", max: 1, windowMs: RESEND_AFTER_MS };
const MAX_TRIES = 5;

export type EmailCode = typeof emailCodes.$inferSelect;
type CodeRequest = Pick<EmailCode, "purpose" | "email" | "passwordHash" | "unlocked"> & {
  name?: string;
};
type Unsent = Omit<EmailCode, "codeHash" | "tries" | "sentAt">;
type Text = Omit<Email, "to">;
type Sent = Promise<Accepted<ChallengeReply> | Failure>;

/**
 * Emails a six-digit code, and returns its id, which the API calls `challengeId`. A request that
 * has an `id` can be repeated after a lost reply: it then gets the id of the code already sent.
 */
export async function sendEmailCode(
  call: MailCall,
  wanted: CodeRequest,
  request: { id?: string },
): Sent {
  const { app, caller } = call;
  const guestId = caller?.kind === "guest" ? caller.id : null;
  const id = request.id
    ? uuidFrom(await signed(call, `request ${wanted.purpose} ${JSON.stringify(request)}`, "hex"))
    : app.entropy.id();
  return sendCode(call, { ...wanted, id, guestId, name: wanted.name ?? null }, { reuse: true });
}

/** Replaces a code with a new one, for up to an hour after the old one was sent. */
export async function resendEmailCode(call: MailCall, id: string): Sent {
  const old = isUuid(id) ? await call.database.query((db) => emailCodeById(db, id)) : undefined;
  const isRecent = old && old.sentAt > call.app.time.now() - HOUR_MS;
  return isRecent ? sendCode(call, old, { reuse: false }) : refuse("code-expired");
}

/** Emails an unlock code to an address whose sign-in is rate-limited, at most once an hour. */
export async function mailUnlockCode(call: MailCall, email: string): Promise<void> {
  const { app, database, locale } = call;
  const counted = await withEmailLock(database, email, (db) =>
    countAttempt(db, app, email, [{ kind: "warning" }]),
  );
  if (!counted.ok) return;
  if (await deliver(call, email, mailMessages[locale].guessing)) return;
  await database.query((db) => uncountAttempt(db, counted.value));
}

/** Checks a typed code. The try is counted first, so that parallel guesses get no extra tries. */
export async function checkEmailCode(
  call: DatabaseCall,
  { challengeId, code }: { challengeId: string; code: string },
): Promise<Accepted<EmailCode> | Failure> {
  if (!isUuid(challengeId)) return refuse("code-expired");
  const { id, tries, sentAt } = emailCodes;
  const isUsable = and(lt(tries, MAX_TRIES), gt(sentAt, call.app.time.now() - CODE_LASTS_MS));
  const [tried] = await call.database.query((db) =>
    db
      .update(emailCodes)
      .set({ tries: sql`${tries} + 1` })
      .where(and(eq(id, challengeId), isUsable))
      .returning(),
  );
  if (!tried) return refuse("code-expired");
  const given = Buffer.from(await hashOf(call, tried.id, code));
  if (timingSafeEqual(given, Buffer.from(tried.codeHash))) return accept(tried);
  return refuse(tried.tries < MAX_TRIES ? "wrong-code" : "code-expired");
}

/**
 * Stores a code and emails it. If the address cannot do what was asked, such as register twice,
 * only the email differs: it says why, and has no code. So only the mailbox's owner learns whether
 * the address has an account.
 */
async function sendCode(call: MailCall, unsent: Unsent, { reuse }: { reuse: boolean }): Sent {
  const { app, database } = call;
  const { id, email } = unsent;
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const now = app.time.now();
  const row = { ...unsent, codeHash: await hashOf(call, id, code), tries: 0, sentAt: now };

  const written = await withEmailLock(database, email, async (db) => {
    const old = await emailCodeById(db, id);
    if (reuse && old && old.tries < MAX_TRIES && old.sentAt > now - CODE_LASTS_MS)
      return accept(null);
    const waitMs = (await lastSentAt(db, unsent)) + RESEND_AFTER_MS - now;
    if (waitMs > 0) return limited(RESEND_LIMIT, waitMs);
    const counted = await countAttempt(db, app, email, [counterOf(unsent)]);
    if (!counted.ok) return counted;
    await db.insert(emailCodes).values(row).onConflictDoUpdate({ target: emailCodes.id, set: row });
    const hasAccount = (await accountByEmail(db, email)) !== undefined;
    return accept({ old, hasAccount, attemptIds: counted.value });
  });
  if (!written.ok) return written;
  const sent = accept({ challengeId: id });
  if (!written.value) return sent;

  const { old, hasAccount, attemptIds } = written.value;
  if (await deliver(call, email, textFor(call, unsent, code, hasAccount))) return sent;
  await withEmailLock(database, email, async (db) => {
    const [failed] = await db.delete(emailCodes).where(eq(emailCodes.id, id)).returning();
    // A code that was tried stays counted, or a failing mail server would allow endless guesses.
    if (failed?.tries === 0) await uncountAttempt(db, attemptIds);
    if (failed && old) await db.insert(emailCodes).values(old);
  });
  return refuse("mail-unreachable");
}

/** Also locks the row, so that no try at the code is counted until the transaction ends. */
async function emailCodeById(db: Drizzle, id: string): Promise<EmailCode | undefined> {
  return (await db.select().from(emailCodes).where(eq(emailCodes.id, id)).for("update"))[0];
}

async function lastSentAt(db: Drizzle, like: Unsent): Promise<number> {
  const { email, purpose, unlocked, sentAt } = emailCodes;
  const [last] = await db
    .select({ sentAt: max(sentAt) })
    .from(emailCodes)
    .where(and(eq(email, like.email), eq(purpose, like.purpose), eq(unlocked, like.unlocked)));
  return last?.sentAt ?? -Infinity;
}

/** Anyone can ask to register or reset, so a password or an unlock code earns a separate counter. */
function counterOf({ purpose, unlocked }: Unsent): AttemptCounter {
  if (unlocked) return { kind: "mail", group: "unlocked" };
  return purpose === "login" ? { kind: "mail", group: "password" } : { kind: "mail" };
}

/**
 * Sends an email, with the address's unlock code at its end. Returns false only if sending is known
 * to have failed: a slow email may yet arrive, so its code must work.
 */
async function deliver(call: MailCall, to: string, { subject, text }: Text): Promise<boolean> {
  const { app, mailer, locale } = call;
  const unlock = `${mailMessages[locale].unlock}\n${await unlockCodeFor(call, to)}`;
  return new Promise((resolve) => {
    const cancel = app.time.after(MAIL_WAIT_MS, () => resolve(true));
    mailer({ to, subject, text: `${text}\n\n${unlock}` })
      .then(
        () => resolve(true),
        (error: unknown) => {
          // The error's own text may quote the address or the SMTP password.
          app.log.warn({ cause: errorCodeOf(error) }, "An email could not be sent");
          resolve(false);
        },
      )
      .finally(cancel);
  });
}

function textFor(call: MailCall, { purpose }: Unsent, code: string, hasAccount: boolean): Text {
  const t = mailMessages[call.locale];
  if (hasAccount === (purpose === "register")) return hasAccount ? t.taken : t.unknown;
  const { subject, opening, closing } = t[purpose];
  return { subject, text: `${opening}\n\n${code}\n\n${t.terms}\n${closing}` };
}

/** The hash is keyed, since a plain hash of six digits can be reversed in a second. */
function hashOf(call: DatabaseCall, id: string, code: string): Promise<string> {
  return signed(call, `challenge ${id} ${code}`, "base64url");
}

async function signed(call: DatabaseCall, text: string, as: "hex" | "base64url"): Promise<string> {
  return signature(text, await call.services.secret(), as);
}
