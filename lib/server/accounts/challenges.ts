import { createHmac, randomInt, timingSafeEqual } from "node:crypto";
import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import type { ChallengeReply } from "../../api/account";
import { CODE_LASTS_MS, RESEND_AFTER_MS } from "../../api/account-limits";
import type { Locale } from "../../games/game";
import { accept, refuse, type Accepted } from "../../games/result";
import { letters } from "../../i18n/mail";
import type { Failure } from "../http/endpoint";
import { limited } from "../limits";
import type { Letter } from "../mail/mailer";
import { kindOf } from "../storage/failure";
import { challenges } from "../storage/sql/schema";
import { HOUR_MS } from "../time";
import { isUuid } from "../uuid";
import type { MailingCall, StoredCall } from "./access";
import { accountAt, forAddress } from "./account";
import { countAttempt, uncountAttempt, type Attempt } from "./attempts";

export const RESENDS = { name: "resends", max: 1, windowMs: RESEND_AFTER_MS };
const TRIES = 5;

export type Challenge = typeof challenges.$inferSelect;
type Wanted = Pick<Challenge, "purpose" | "email" | "passwordHash"> & { name?: string };
type Sent = Promise<Accepted<ChallengeReply> | Failure>;

export function challenge(call: MailingCall, wanted: Wanted): Sent {
  const { app, caller } = call;
  const guestId = caller?.kind === "guest" ? caller.id : null;
  return sendCode(call, { id: app.entropy.id(), name: null, guestId, ...wanted }, null);
}

/** A new code takes the place of the old, for up to an hour after that was sent. */
export async function resend(call: MailingCall, id: string): Sent {
  const isRecent = gt(challenges.sentAt, call.app.time.now() - HOUR_MS);
  const [old] = isUuid(id)
    ? await call.database.query((db) =>
        db
          .select()
          .from(challenges)
          .where(and(eq(challenges.id, id), isRecent)),
      )
    : [];
  return old ? sendCode(call, old, old) : refuse("code-expired");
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
async function sendCode(call: MailingCall, unsent: Unsent, old: Challenge | null): Sent {
  const { app, database, mailer, locale } = call;
  const { id, email, purpose } = unsent;
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const attempt: Attempt = { id: app.entropy.id(), kind: "mail", email, at: app.time.now() };
  const row = { ...unsent, codeHash: await hashOf(call, id, code), tries: 0, sentAt: attempt.at };
  const isThis = eq(challenges.id, id);

  const written = await forAddress(database, email, async (db) => {
    const [last] = await db
      .select({ sentAt: challenges.sentAt })
      .from(challenges)
      .where(and(eq(challenges.email, email), eq(challenges.purpose, purpose)))
      .orderBy(desc(challenges.sentAt))
      .limit(1);
    const waitMs = last ? last.sentAt + RESEND_AFTER_MS - attempt.at : 0;
    const refusal = waitMs > 0 ? limited(RESENDS, waitMs) : await countAttempt(db, attempt);
    if (refusal) return refusal;
    await (old ? db.update(challenges).set(row).where(isThis) : db.insert(challenges).values(row));
    return accept(letterFor(row, code, (await accountAt(db, email)) !== undefined, locale));
  });
  if (!written.ok) return written;

  try {
    await mailer(written.value);
    return accept({ challengeId: id });
  } catch (error) {
    // Its message may quote the address, or the server's password.
    app.log.warn({ cause: kindOf(error) }, "An email could not be sent");
    await database.query(async (db) => {
      await uncountAttempt(db, attempt);
      await db.delete(challenges).where(isThis);
      if (old) await db.insert(challenges).values({ ...old, tries: TRIES });
    });
    return refuse("mail-unreachable");
  }
}

function letterFor(
  { email, purpose }: Unsent,
  code: string,
  hasAccount: boolean,
  locale: Locale,
): Letter {
  const t = letters[locale];
  if (hasAccount === (purpose === "register"))
    return { to: email, ...(hasAccount ? t.taken : t.unknown) };
  const { subject, opening, closing } = t[purpose];
  return { to: email, subject, text: `${opening}\n\n${code}\n\n${t.terms}\n${closing}` };
}

/** Keyed, since a plain hash of six digits is undone in a second. */
async function hashOf({ online }: StoredCall, id: string, code: string): Promise<string> {
  return createHmac("sha256", await online.secret())
    .update(`challenge ${id} ${code}`)
    .digest("base64url");
}
