import { randomUUID } from "node:crypto";
import { and, eq, isNotNull } from "drizzle-orm";
import type { ActivityType } from "../../api/account";
import { accountByEmail } from "../accounts/account";
import { REVOKED } from "../bots/store";
import { withPlayersLocked } from "../records/locks";
import { activity, bots, emailCodes, sessions } from "../storage/sql/schema";
import { requireCurrent } from "./migrations";
import { asDatabase, type Site } from "./site";

export type SignedOut = { sessions: number; tokens: number; tokensLeft: number };

/** The operator's version of "sign out everywhere", which needs no password. */
export async function signOutAccount(
  site: Site,
  email: string,
  withBots: boolean,
): Promise<SignedOut> {
  await requireCurrent(site);
  const accountId = (await accountByEmail(site.db, email))?.id;
  if (!accountId) throw new Error(`No account in ${site.place} has the address ${email}.`);
  return withPlayersLocked(asDatabase(site.db), [accountId], async (db) => {
    const ended = await db.delete(sessions).where(eq(sessions.accountId, accountId)).returning();
    await db.delete(emailCodes).where(eq(emailCodes.email, email));

    const hasToken = and(eq(bots.accountId, accountId), isNotNull(bots.tokenHash));
    const revoked = withBots ? await db.update(bots).set(REVOKED).where(hasToken).returning() : [];
    const happened: ActivityType[] = revoked.map(() => "bot-token-revoked");
    happened.push("signed-out-everywhere");
    await db
      .insert(activity)
      .values(happened.map((type) => ({ id: randomUUID(), accountId, at: Date.now(), type })));
    const tokensLeft = await db.$count(bots, hasToken);
    return { sessions: ended.length, tokens: revoked.length, tokensLeft };
  });
}
