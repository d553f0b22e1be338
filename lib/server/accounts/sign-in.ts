import { and, eq, ne } from "drizzle-orm";
import type { VerifiedReply } from "../../api/account";
import type { PlayerId } from "../../rooms/events";
import { findPerson, matchInPlay } from "../../rooms/room";
import { movePacks } from "../packs/store";
import { movePictures } from "../pictures/store";
import { withPlayersLocked } from "../records/locks";
import { moveRecords } from "../records/owners";
import { nullIfStorageFailed } from "../storage/failure";
import type { Drizzle } from "../storage/sql/database";
import { accounts, emailCodes, mergedGuests, sessions } from "../storage/sql/schema";
import type { DatabaseCall } from "./access";
import { accountByEmail, type Account } from "./account";
import { logActivity } from "./activity";
import { clearSignInAttempts } from "./attempts";
import type { EmailCode } from "./email-codes";
import { openSession } from "./sessions";

const ACTIVITY_OF_PURPOSE = {
  register: "registered",
  login: "signed-in",
  reset: "password-reset",
} as const;

/**
 * Uses up a verified code: registers, signs in or resets the password, and opens a session. The
 * guest who asked for the code, or who sends it, is merged into the account unless `keepGuest`.
 * Returns null if another request used the code first.
 */
export async function completeSignIn(
  call: DatabaseCall,
  verified: EmailCode,
  { keepGuest }: { keepGuest: boolean },
): Promise<VerifiedReply | null> {
  const { caller, database, services } = call;
  const guests = [verified.guestId, caller?.kind === "guest" ? caller.id : null];
  const guestIds = keepGuest ? [] : [...new Set(guests)].filter((id) => id !== null);
  const known = await database.query((db) => accountByEmail(db, verified.email));
  const players = [known?.id, caller?.id, ...guestIds].filter((id) => id !== undefined);
  const reply = await withPlayersLocked(database, players, async (db) => {
    const [used] = await db
      .delete(emailCodes)
      .where(and(eq(emailCodes.id, verified.id), eq(emailCodes.codeHash, verified.codeHash)))
      .returning();
    const account = used && (await applyPurpose(db, call, used, known?.id));
    if (!account) return null;
    const { id, name } = account;
    if (caller?.kind === "account")
      await db.delete(sessions).where(eq(sessions.id, caller.sessionId));
    await logActivity(db, call, id, ACTIVITY_OF_PURPOSE[used.purpose]);
    for (const guestId of guestIds) await mergeGuest(db, call, guestId, id);
    const session = { id: call.app.entropy.id(), accountId: id, device: call.device };
    const token = await openSession(db, session, call.app.time.now());
    return { token, player: { id, name, kind: "account" as const } };
  });
  for (const each of [reply?.player, caller]) if (each) services.sessions?.invalidate(each.id);
  if (!reply || guestIds.length === 0) return reply;
  for (const id of guestIds) services.sessions?.mergedGuests.markMerged(id);
  // The code is spent, so the token must be given even if the rooms cannot be reached.
  await takeOverSeats(call, reply.token).catch(nullIfStorageFailed);
  return reply;
}

/**
 * Gives the account the guest's seat in each match in play, which reading the room as the account
 * does. Those rooms then refuse the guest at once, even on an instance that has not heard of the
 * merge or cannot reach the database.
 */
async function takeOverSeats({ services }: DatabaseCall, token: string): Promise<void> {
  const account = await services.sessions?.callerOf(token);
  if (!account) return;
  for (const { code, room } of await services.rooms.roomsOf(account)) {
    if (matchInPlay(room) && !findPerson(room, account.id))
      await services.rooms.readFresh(code, account);
  }
}

/** `lockedId` is the account that had the address just before. No other existing one is changed. */
async function applyPurpose(
  db: Drizzle,
  { app }: DatabaseCall,
  used: EmailCode,
  lockedId: PlayerId | undefined,
): Promise<Account | undefined> {
  const { purpose, email, passwordHash, name } = used;
  if (purpose === "register") {
    const id = app.entropy.id();
    const row = { id, email, name: name ?? "", passwordHash, createdAt: app.time.now() };
    return (await db.insert(accounts).values(row).onConflictDoNothing().returning())[0];
  }
  const account = await accountByEmail(db, email);
  if (!account || account.id !== lockedId) return undefined;
  if (purpose === "login") return account.passwordHash === passwordHash ? account : undefined;
  await setPassword(db, account, passwordHash);
  return account;
}

/** Changes the password, cancels the emailed codes, and ends every session except `kept`. */
export async function setPassword(
  db: Drizzle,
  { id, email }: Account,
  passwordHash: string,
  kept?: string,
): Promise<void> {
  await db.update(accounts).set({ passwordHash }).where(eq(accounts.id, id));
  await db.delete(emailCodes).where(eq(emailCodes.email, email));
  await clearSignInAttempts(db, email);
  await db
    .delete(sessions)
    .where(and(eq(sessions.accountId, id), kept ? ne(sessions.id, kept) : undefined));
}

/** Moves a guest's records, packs and pictures to an account. A guest is merged into one account at most. */
async function mergeGuest(
  db: Drizzle,
  call: DatabaseCall,
  guestId: PlayerId,
  accountId: PlayerId,
): Promise<void> {
  const row = { guestId, accountId, mergedAt: call.app.time.now() };
  const [isFirst] = await db.insert(mergedGuests).values(row).onConflictDoNothing().returning();
  if (!isFirst) return;
  const moved = [
    await moveRecords(db, call.app.catalog, row),
    await movePacks(db, guestId, accountId),
    await movePictures(db, guestId, accountId),
  ];
  if (moved.includes(true)) await logActivity(db, call, accountId, "guest-merged");
}
