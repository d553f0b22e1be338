import { and, eq } from "drizzle-orm";
import * as z from "zod";
import {
  deleteRequest,
  logoutRequest,
  meReply,
  passwordRequest,
  renameRequest,
  type ActivityType,
  type MeReply,
} from "../../api/account";
import { doneReply } from "../../api/common";
import { accept } from "../../games/result";
import { ACCOUNT, type AccountCall } from "../accounts/access";
import { checkPassword } from "../accounts/account";
import { logActivity } from "../accounts/activity";
import { hashNewPassword } from "../accounts/passwords";
import { setPassword } from "../accounts/sign-in";
import { botsOf, callerFor } from "../bots/store";
import { ANYONE, DONE, endpoint, type Answer } from "../http/endpoint";
import { playerOf } from "../identity/tokens";
import { LIMITS } from "../limits";
import { deleteEmailsTo } from "../mail";
import { deletePacks, packsOf } from "../packs/store";
import { erasePictures } from "../pictures/store";
import { eraseReportsBy } from "../questions/reports";
import { withPlayersLocked } from "../records/locks";
import { eraseRecords } from "../records/owners";
import { roomOf } from "../reports/read";
import { openReportsOf } from "../reports/store";
import type { Drizzle } from "../storage/sql/database";
import { accounts, emailCodes, mergedGuests, sessions } from "../storage/sql/schema";
import { NEW_PASSWORD_ERRORS, PASSWORD_CHECK_ERRORS } from "./errors";
import { recordEndedMatches } from "./record-access";

/** What the routes that change an account have in common. */
const CHANGING = {
  method: "POST",
  access: ACCOUNT,
  output: doneReply,
  limits: { byPlayer: LIMITS.accountChanges },
} as const;

/** Changes the account, logs that as its activity, and drops the cached sessions that it outdates. */
async function change(
  call: AccountCall,
  activity: ActivityType | null,
  run: (db: Drizzle) => PromiseLike<unknown>,
): Promise<Answer<{ done: true }>> {
  // Sign-ins take the same lock, so none can slip in between a new password and the end of the sessions.
  await withPlayersLocked(call.database, [call.caller.id], async (db) => {
    await run(db);
    if (activity) await logActivity(db, call, call.caller.id, activity);
  });
  call.services.sessions?.invalidate(call.caller.id);
  call.services.botTokens?.retryDatabase();
  return DONE;
}

const me = endpoint({
  name: "getMe",
  summary: "Tell who the caller is",
  method: "GET",
  path: "/api/me",
  access: ANYONE,
  input: z.object({}),
  output: meReply,
  async run(_, { app, caller }): Promise<Answer<MeReply>> {
    return accept({
      player: caller && playerOf(caller),
      ...(caller?.kind === "account" && { email: caller.email }),
      accounts: !app.storage.database ? "off" : app.mailer ? "ready" : "no-mail",
    });
  },
});

const rename = endpoint({
  ...CHANGING,
  name: "renameAccount",
  summary: "Rename the account",
  path: "/api/account/name",
  input: renameRequest,
  async run({ name }, call) {
    const done = await change(call, "renamed", (db) =>
      db.update(accounts).set({ name }).where(eq(accounts.id, call.caller.id)),
    );
    await call.services.rooms.rename({ ...call.caller, name });
    return done;
  },
});

const changePassword = endpoint({
  ...CHANGING,
  name: "changePassword",
  summary: "Change the password, and end every other session",
  errors: [...PASSWORD_CHECK_ERRORS, ...NEW_PASSWORD_ERRORS],
  path: "/api/account/password",
  input: passwordRequest,
  async run({ current, password }, call) {
    const { email, sessionId } = call.caller;
    const account = await checkPassword(call, { email, password: current }, "confirmation");
    if (!account.ok) return account;
    const hash = await hashNewPassword(call.app.hashPool, password, account.value);
    if (!hash.ok) return hash;
    return change(call, "password-changed", (db) =>
      setPassword(db, account.value, hash.value, sessionId),
    );
  },
});

export const logout = endpoint({
  ...CHANGING,
  name: "logout",
  summary: "End this session, another, or all",
  errors: PASSWORD_CHECK_ERRORS,
  path: "/api/account/logout",
  input: logoutRequest,
  async run({ everywhere, password, ...wanted }, call) {
    const { id, email } = call.caller;
    const { sessionId = call.caller.sessionId } = wanted;
    // Without the password, someone who had stolen one session could shut the owner out of the others.
    if (everywhere || sessionId !== call.caller.sessionId) {
      const account = await checkPassword(call, { email, password }, "confirmation");
      if (!account.ok) return account;
    }
    const one = everywhere ? undefined : eq(sessions.id, sessionId);
    return change(call, everywhere ? "signed-out-everywhere" : "signed-out", async (db) => {
      await db.delete(sessions).where(and(eq(sessions.accountId, id), one));
      if (everywhere) await db.delete(emailCodes).where(eq(emailCodes.email, email));
    });
  },
});

const deleteAccount = endpoint({
  ...CHANGING,
  name: "deleteAccount",
  summary: "Delete the account, with its bots, packs, pictures and reports",
  errors: PASSWORD_CHECK_ERRORS,
  path: "/api/account/delete",
  input: deleteRequest,
  async run({ password }, call) {
    const { caller, database, services } = call;
    const account = await checkPassword(call, { email: caller.email, password }, "confirmation");
    if (!account.ok) return account;
    const own = (await database.query((db) => botsOf(db, caller.id))).map(callerFor);
    for (const player of [caller, ...own]) await services.rooms.withdraw(player);
    // Withdrawing resigns the matches in play, and they can be rated only while the account exists.
    await recordEndedMatches(call);
    // Nobody could ever read what pupils went on answering.
    for (const report of await database.query((db) => openReportsOf(db, caller.id))) {
      if (await roomOf(call, report)) await services.rooms.erase(report.code);
    }
    await deleteEmailsTo(call.app.config, caller.email);
    return change(call, null, async (db) => {
      const ids = [caller, ...(await botsOf(db, caller.id))].map(({ id }) => id);
      await eraseRecords(db, ids);
      await deletePacks(db, await packsOf(db, caller.id), call.app.time.now());
      await erasePictures(db, caller.id);
      const guests = await db
        .select()
        .from(mergedGuests)
        .where(eq(mergedGuests.accountId, caller.id));
      await eraseReportsBy(db, [caller.id, ...guests.map(({ guestId }) => guestId)]);
      await db.delete(emailCodes).where(eq(emailCodes.email, caller.email));
      await db.delete(accounts).where(eq(accounts.id, caller.id));
    });
  },
});

export const accountEndpoints = [me, logout, rename, changePassword, deleteAccount] as const;
