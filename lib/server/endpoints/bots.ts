import { and, eq } from "drizzle-orm";
import * as z from "zod";
import type { ActivityType } from "../../api/account";
import { botRequest, botTokenReply, onlineBotsReply, ownBotsReply } from "../../api/bots";
import { doneReply } from "../../api/common";
import { accept, refuse, type Accepted } from "../../games/result";
import { ACCOUNT, VISITOR_WITH_DATABASE, type AccountCall } from "../accounts/access";
import { logActivity } from "../accounts/activity";
import {
  botsOf,
  callerFor,
  MAX_BOTS,
  newBotToken,
  onlineBots,
  ownBots,
  REVOKED,
} from "../bots/store";
import { DONE, endpoint, type Failure } from "../http/endpoint";
import { LIMITS } from "../limits";
import { withPlayersLocked } from "../records/locks";
import { eraseRecords } from "../records/owners";
import { bots } from "../storage/sql/schema";
import { recordEndedMatches } from "./record-access";

const CHANGING = {
  method: "POST",
  access: ACCOUNT,
  limits: { byPlayer: LIMITS.accountChanges },
} as const;

type Changes = Partial<typeof bots.$inferInsert>;

/** Changes the bot in the path. A bot that is someone else's is refused as not found. */
async function change(
  call: AccountCall,
  changes: Changes,
  activity?: ActivityType,
): Promise<Accepted<typeof bots.$inferSelect> | Failure> {
  const { database, caller, params, services } = call;
  const isOwn = and(eq(bots.id, params.id ?? ""), eq(bots.accountId, caller.id));
  const bot = await withPlayersLocked(database, [caller.id], async (db) => {
    const [changed] = await db.update(bots).set(changes).where(isOwn).returning();
    if (changed && activity) await logActivity(db, call, caller.id, activity);
    return changed;
  });
  services.botTokens?.retryDatabase();
  return bot ? accept(bot) : refuse("player-not-found");
}

const myBots = endpoint({
  name: "listBots",
  summary: "List the account's bots",
  method: "GET",
  path: "/api/bots",
  access: ACCOUNT,
  input: z.object({}),
  output: ownBotsReply,
  async run(_, call) {
    const { app, database, caller } = call;
    await recordEndedMatches(call);
    const own = await database.query((db) => ownBots(db, caller.id, app.time.now()));
    return accept({ bots: own, max: MAX_BOTS });
  },
});

const createBot = endpoint({
  ...CHANGING,
  name: "createBot",
  summary: "Create a bot, and show its token once",
  errors: ["too-many-bots"],
  path: "/api/bots",
  input: botRequest,
  output: botTokenReply,
  run({ name }, call) {
    const { app, database, caller } = call;
    const [id, now, { token, tokenHash }] = [app.entropy.id(), app.time.now(), newBotToken()];
    const row = { id, accountId: caller.id, name, tokenHash, createdAt: now, issuedAt: now };
    return withPlayersLocked(database, [caller.id], async (db) => {
      if ((await botsOf(db, caller.id)).length >= MAX_BOTS) return refuse("too-many-bots");
      await db.insert(bots).values(row);
      await logActivity(db, call, caller.id, "bot-created");
      return accept({ bot: { id, name }, token });
    });
  },
});

const renameBot = endpoint({
  ...CHANGING,
  name: "renameBot",
  summary: "Rename a bot",
  errors: ["player-not-found"],
  path: "/api/bots/{id}/name",
  input: botRequest,
  output: doneReply,
  async run({ name }, call) {
    const bot = await change(call, { name });
    if (!bot.ok) return bot;
    await call.services.rooms.rename(callerFor(bot.value));
    return DONE;
  },
});

const replaceToken = endpoint({
  ...CHANGING,
  name: "replaceBotToken",
  summary: "Replace a bot's token",
  errors: ["player-not-found"],
  path: "/api/bots/{id}/token",
  input: z.object({}),
  output: botTokenReply,
  async run(_, call) {
    const { token, tokenHash } = newBotToken();
    const fresh = { tokenHash, issuedAt: call.app.time.now(), usedAt: null, seenAt: 0 };
    const bot = await change(call, fresh, "bot-token-replaced");
    return bot.ok ? accept({ bot: { id: bot.value.id, name: bot.value.name }, token }) : bot;
  },
});

const revokeToken = endpoint({
  ...CHANGING,
  name: "revokeBotToken",
  summary: "Revoke a bot's token",
  errors: ["player-not-found"],
  path: "/api/bots/{id}/revoke",
  input: z.object({}),
  output: doneReply,
  async run(_, call) {
    const bot = await change(call, REVOKED, "bot-token-revoked");
    return bot.ok ? DONE : bot;
  },
});

const deleteBot = endpoint({
  ...CHANGING,
  name: "deleteBot",
  summary: "Delete a bot",
  errors: ["player-not-found"],
  path: "/api/bots/{id}/delete",
  input: z.object({}),
  output: doneReply,
  async run(_, call) {
    // The token is revoked first, so that the bot cannot start another match meanwhile.
    const bot = await change(call, REVOKED);
    if (!bot.ok) return bot;
    await call.services.rooms.withdraw(callerFor(bot.value));
    await recordEndedMatches(call);
    await withPlayersLocked(call.database, [call.caller.id], async (db) => {
      await eraseRecords(db, [bot.value.id]);
      await db.delete(bots).where(eq(bots.id, bot.value.id));
      await logActivity(db, call, call.caller.id, "bot-deleted");
    });
    return DONE;
  },
});

const botsOnline = endpoint({
  name: "listOnlineBots",
  summary: "List the bots that are online",
  method: "GET",
  path: "/api/bots/online",
  access: VISITOR_WITH_DATABASE,
  input: z.object({}),
  output: onlineBotsReply,
  run: async (_, { app, database }) =>
    accept({ bots: await database.query((db) => onlineBots(db, app.time.now())) }),
});

export const botEndpoints = [
  myBots,
  createBot,
  renameBot,
  replaceToken,
  revokeToken,
  deleteBot,
  botsOnline,
] as const;
