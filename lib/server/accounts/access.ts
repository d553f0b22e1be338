import { accept, refuse } from "../../games/result";
import { VISITOR, type Access, type PlayerCall, type ServiceCall } from "../http/endpoint";
import type { AccountCaller, BotCaller } from "../identity/tokens";
import type { Mailer } from "../mail";
import type { Database } from "../storage/sql/database";

export type DatabaseCall = ServiceCall & { database: Database };
export type MailCall = DatabaseCall & { mailer: Mailer };
export type AccountCall = DatabaseCall & { caller: AccountCaller };
export type BotCall = DatabaseCall & { caller: BotCaller };

/** Anyone, on a site that has a database. */
export const VISITOR_WITH_DATABASE: Access<DatabaseCall> = {
  identity: "optional",
  admit(call) {
    const visitor = VISITOR.admit(call);
    const { database } = call.app.storage;
    return visitor.ok && database
      ? accept({ ...visitor.value, database })
      : refuse("accounts-unavailable");
  },
};

/** Anyone, on a site that has a database and can send email. */
export const VISITOR_WITH_MAIL: Access<MailCall> = {
  identity: "optional",
  admit(call) {
    const visitor = VISITOR_WITH_DATABASE.admit(call);
    const { mailer } = call.app;
    if (!visitor.ok) return visitor;
    return mailer ? accept({ ...visitor.value, mailer }) : refuse("mail-unavailable");
  },
};

/** Any player, on a site that has a database. */
export const PLAYER_WITH_DATABASE: Access<DatabaseCall & PlayerCall> = {
  identity: "required",
  admit(call) {
    const visitor = VISITOR_WITH_DATABASE.admit(call);
    if (!visitor.ok) return visitor;
    return call.caller ? accept({ ...visitor.value, caller: call.caller }) : refuse("unauthorized");
  },
};

export const ACCOUNT: Access<AccountCall> = {
  identity: "required",
  admit(call) {
    const player = PLAYER_WITH_DATABASE.admit(call);
    if (!player.ok) return player;
    const { caller } = player.value;
    return caller.kind === "account"
      ? accept({ ...player.value, caller })
      : refuse("account-required");
  },
};

export const BOT: Access<BotCall> = {
  identity: "required",
  admit(call) {
    const player = PLAYER_WITH_DATABASE.admit(call);
    if (!player.ok) return player;
    const { caller } = player.value;
    return caller.kind === "bot" ? accept({ ...player.value, caller }) : refuse("bot-required");
  },
};
