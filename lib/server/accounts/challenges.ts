import { createHmac, randomInt, timingSafeEqual } from "node:crypto";
import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import type { ChallengeReply } from "../../api/account";
import { CODE_LASTS_MS, RESEND_AFTER_MS } from "../../api/account-limits";
import { accept, refuse, type Accepted } from "../../games/result";
import { mailMessages } from "../../i18n/mail";
import type { Failure } from "../http/endpoint";
import { limited } from "../limits";
import { MAIL_WAIT_MS, type Letter } from "../mail/mailer";
import { kindOf } from "../storage/failure";
import type { Drizzle } from "../storage/sql/database";
import { challenges } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import { isUuid, uuidFrom } from "../uuid";
import type { MailingCall, StoredCall } from "./access";
import { accountAt, forAddress } from "./account";
import { countAttempt, uncountAttempt, type Budget } from "./attempts";
import { unlockCodeFor } from "./unlock-codes";

export const RESENDS = { name: "resends", max: 1, windowMs: RESEND_AFTER_MS };
const TRIES = 5;

export type Challenge = typeof challenges.$inferSelect;
type Wanted = Pick<Challenge, "purpose" | "email" | "passwordHash" | "unlocked"> & {
  name?: string;
};
type Sent = Promise<Accepted<ChallengeReply> | Failure>;

/**
 * Mails a code. A `request` that has an `id` can be repeated after a lost reply: it then gets the
 * challenge of the code that is already on its way.
 */
export async function challenge(call: MailingCall, wanted: Wanted, request: { id?: string }): Sent {
  const { app, caller } = call;
  const guestId = caller?.kind === "guest" ? caller.id : null;
  const id = request.id
    ? uuidFrom(await signed(call, `request ${wanted.purpose} ${JSON.stringify(request)}`, "hex"))
    : app.entropy.id();
  return sendCode(call, { ...wanted, id, guestId, name: wanted.name ?? null }, { reuse: true });
}

/** A new code takes the place of the old, for up to an hour after that was sent. */
export async function resend(call: MailingCall, id: string): Sent {
  const old = isUuid(id) ? await call.database.query((db) => challengeWith(db, id)) : undefined;
  const isRecent = old && old.sentAt > call.app.time.now() - HOUR_MS;
  return isRecent ? sendCode(call, old, { reuse: false }) : refuse("code-expired");
}

/** Tells the owner of an address that its sign-in is shut, and how they can get in. Once an hour. */
export async function mailUnlockCode(call: MailingCall, email: string): Promise<void> {
  const { app, database, locale } = call;
  const counted = await forAddress(database, email, (db) =>
    countAttempt(db, app, email, [{ kind: "warning" }]),
  );
  if (!counted.ok) return;
  const letter = await withUnlockCode(call, { to: email, ...mailMessages[locale].guessing });
  if (await deliver(call, letter)) return;
  await database.query((db) => uncountAttempt(db, counted.value));
}

/** A try is spent before the code is compared, so that parallel guesses get no more of them. */
export async function tryCode(
  call: StoredCall,
  { challengeId, code }: { challengeId: string; code: string },
): Promise<Accepted<Challenge> | Failure> {
  if (!isUuid(challengeId)) return refuse("code-expired");
  const { id, tries, sentAt } = challenges;
  const [tried] = await call.database.query((db) =>
    db
      .update(challenges)
      .set({ tries: sql`${tries} + 1` })
      .where(
        and(eq(id, challengeId), lt(tries, TRIES), gt(sentAt, call.app.time.now() - CODE_LASTS_MS)),
      )
      .returning(),
  );
  if (!tried) return refuse("code-expired");
  const given = Buffer.from(await hashOf(call, tried.id, code));
  if (timingSafeEqual(given, Buffer.from(tried.codeHash))) return accept(tried);
  return refuse(tried.tries < TRIES ? "wrong-code" : "code-expired");
}

type Unsent = Omit<Challenge, "codeHash" | "tries" | "sentAt">;

/**
 * Where the address cannot do what was asked, all goes the same but for the letter, which says why
 * and has no code. So only whoever reads that mailbox learns whether it has an account.
 */
async function sendCode(call: MailingCall, unsent: Unsent, { reuse }: { reuse: boolean }): Sent {
  const { app, database } = call;
  const { id, email } = unsent;
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const now = app.time.now();
  const row = { ...unsent, codeHash: await hashOf(call, id, code), tries: 0, sentAt: now };

  const written = await forAddress(database, email, async (db) => {
    const old = await challengeWith(db, id);
    if (reuse && old && old.tries < TRIES && old.sentAt > now - CODE_LASTS_MS) return accept(null);
    const waitMs = (await lastSentAt(db, unsent)) + RESEND_AFTER_MS - now;
    if (waitMs > 0) return limited(RESENDS, waitMs);
    const counted = await countAttempt(db, app, email, [budgetOf(unsent)]);
    if (!counted.ok) return counted;
    await db.insert(challenges).values(row).onConflictDoUpdate({ target: challenges.id, set: row });
    const hasAccount = (await accountAt(db, email)) !== undefined;
    return accept({ old, hasAccount, attemptIds: counted.value });
  });
  if (!written.ok) return written;
  const sent = accept({ challengeId: id });
  if (!written.value) return sent;

  const { old, hasAccount, attemptIds } = written.value;
  if (await deliver(call, await letterFor(call, unsent, code, hasAccount))) return sent;
  await forAddress(database, email, async (db) => {
    const [failed] = await db.delete(challenges).where(eq(challenges.id, id)).returning();
    // Or a mail server that keeps failing would give a guesser tries without end.
    if (failed?.tries === 0) await uncountAttempt(db, attemptIds);
    if (failed && old) await db.insert(challenges).values(old);
  });
  return refuse("mail-unreachable");
}

/** In a transaction, no try at its code can be counted until that ends. */
async function challengeWith(db: Drizzle, id: string): Promise<Challenge | undefined> {
  return (await db.select().from(challenges).where(eq(challenges.id, id)).for("update"))[0];
}

async function lastSentAt(db: Drizzle, { email, purpose, unlocked }: Unsent): Promise<number> {
  const [last] = await db
    .select({ sentAt: challenges.sentAt })
    .from(challenges)
    .where(
      and(
        eq(challenges.email, email),
        eq(challenges.purpose, purpose),
        eq(challenges.unlocked, unlocked),
      ),
    )
    .orderBy(desc(challenges.sentAt))
    .limit(1);
  return last?.sentAt ?? -Infinity;
}

/** Anyone can ask to register or reset, so those who gave the password or an unlock code count apart. */
function budgetOf({ purpose, unlocked }: Unsent): Budget {
  if (unlocked) return { kind: "mail", group: "unlocked" };
  return purpose === "login" ? { kind: "mail", group: "password" } : { kind: "mail" };
}

/** False only where the letter is known to have failed. A slow one may still arrive, and must work. */
function deliver({ app, mailer }: MailingCall, letter: Letter): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = app.time.after(MAIL_WAIT_MS, () => resolve(true));
    mailer(letter)
      .then(
        () => resolve(true),
        (error: unknown) => {
          // Its message may quote the address, or the server's password.
          app.log.warn({ cause: kindOf(error) }, "An email could not be sent");
          resolve(false);
        },
      )
      .finally(cancel);
  });
}

async function letterFor(
  call: MailingCall,
  { email: to, purpose }: Unsent,
  code: string,
  hasAccount: boolean,
): Promise<Letter> {
  const t = mailMessages[call.locale];
  if (hasAccount === (purpose === "register")) {
    return withUnlockCode(call, { to, ...(hasAccount ? t.taken : t.unknown) });
  }
  const { subject, opening, closing } = t[purpose];
  return withUnlockCode(call, {
    to,
    subject,
    text: `${opening}\n\n${code}\n\n${t.terms}\n${closing}`,
  });
}

async function withUnlockCode(call: MailingCall, letter: Letter): Promise<Letter> {
  const code = await unlockCodeFor(call, letter.to);
  return { ...letter, text: `${letter.text}\n\n${mailMessages[call.locale].unlock}\n${code}` };
}

/** Keyed, since a plain hash of six digits is undone in a second. */
function hashOf(call: StoredCall, id: string, code: string): Promise<string> {
  return signed(call, `challenge ${id} ${code}`, "base64url");
}

async function signed(call: StoredCall, text: string, as: "hex" | "base64url"): Promise<string> {
  return createHmac("sha256", await call.online.secret())
    .update(text)
    .digest(as);
}
