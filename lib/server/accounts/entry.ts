import { and, eq, ne } from "drizzle-orm";
import type { VerifiedReply } from "../../api/account";
import type { PlayerId } from "../../rooms/events";
import { findPerson, matchInPlay } from "../../rooms/room";
import { movePacks } from "../packs/shelf";
import { moveRecords } from "../records/owners";
import { changingRecords } from "../records/turn";
import { orNullWhileDown } from "../storage/failure";
import type { Drizzle } from "../storage/sql/database";
import { accounts, challenges, mergedGuests, sessions } from "../storage/sql/schema";
import type { StoredCall } from "./access";
import { accountAt, type Account } from "./account";
import { note } from "./activity";
import { forgetSignIns } from "./attempts";
import type { Challenge } from "./challenges";
import { openSession } from "./sessions";

const HAPPENING = { register: "registered", login: "signed-in", reset: "password-reset" } as const;

/**
 * Does what a right code was asked for, and signs in. The guest who asked for the code, or who sends
 * it, joins the account unless `keepGuest`. Null where another request got there first.
 */
export async function enter(
  call: StoredCall,
  passed: Challenge,
  { keepGuest }: { keepGuest: boolean },
): Promise<VerifiedReply | null> {
  const { caller, database, online } = call;
  const guests = [passed.guestId, caller?.kind === "guest" ? caller.id : null];
  const guestIds = keepGuest ? [] : [...new Set(guests)].filter((id) => id !== null);
  const entered = await changingRecords(database, async (db) => {
    const [used] = await db
      .delete(challenges)
      .where(and(eq(challenges.id, passed.id), eq(challenges.codeHash, passed.codeHash)))
      .returning();
    const account = used && (await accountFor(db, call, used));
    if (!account) return null;
    const { id, name } = account;
    if (caller?.kind === "account")
      await db.delete(sessions).where(eq(sessions.id, caller.sessionId));
    await note(db, call, id, HAPPENING[used.purpose]);
    for (const guestId of guestIds) await merge(db, call, guestId, id);
    return {
      token: await openSession(db, call, id),
      player: { id, name, kind: "account" as const },
    };
  });
  for (const each of [entered?.player, caller]) if (each) online.sessions?.forget(each.id);
  if (!entered || guestIds.length === 0) return entered;
  for (const id of guestIds) online.sessions?.mergedGuests.noteMerged(id);
  // The code is spent, so the token must be given even if the rooms cannot be reached.
  await takeOverSeats(call, entered.token).catch(orNullWhileDown);
  return entered;
}

/**
 * Writes in each match in play that the guest's seat is now the account's. Those rooms then refuse
 * the guest at once, also on an instance that has not heard of the merge or cannot ask the database.
 */
async function takeOverSeats({ online }: StoredCall, token: string): Promise<void> {
  const account = await online.sessions?.callerOf(token);
  if (!account) return;
  for (const { code, room } of await online.rooms.roomsOf(account)) {
    if (matchInPlay(room) && !findPerson(room, account.id))
      await online.rooms.readFresh(code, account);
  }
}

async function accountFor(
  db: Drizzle,
  { app }: StoredCall,
  used: Challenge,
): Promise<Account | undefined> {
  const { purpose, email, passwordHash, name } = used;
  if (purpose === "register") {
    const row = {
      id: app.entropy.id(),
      email,
      name: name ?? "",
      passwordHash,
      createdAt: app.time.now(),
    };
    return (await db.insert(accounts).values(row).onConflictDoNothing().returning())[0];
  }
  const account = await accountAt(db, email);
  if (purpose === "login") return account?.passwordHash === passwordHash ? account : undefined;
  if (account) await setPassword(db, account, passwordHash);
  return account;
}

/** It ends every session but the one that is `kept`, and every code on its way. */
export async function setPassword(
  db: Drizzle,
  { id, email }: Account,
  passwordHash: string,
  kept?: string,
): Promise<void> {
  await db.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  await db.delete(challenges).where(eq(challenges.email, email));
  await forgetSignIns(db, email);
  await db
    .delete(sessions)
    .where(and(eq(sessions.accountId, id), kept ? ne(sessions.id, kept) : undefined));
}

/** A guest joins only one account, though they may have asked for codes to several. */
async function merge(
  db: Drizzle,
  call: StoredCall,
  guestId: PlayerId,
  accountId: PlayerId,
): Promise<void> {
  const row = { guestId, accountId, mergedAt: call.app.time.now() };
  const [isFirst] = await db.insert(mergedGuests).values(row).onConflictDoNothing().returning();
  if (!isFirst) return;
  const moved = [
    await moveRecords(db, call.app.catalog, row),
    await movePacks(db, guestId, accountId),
  ];
  if (moved.includes(true)) await note(db, call, accountId, "guest-merged");
}
