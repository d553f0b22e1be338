import { accept, refuse } from "../../games/result";
import { identified, narrowed, VISITOR, type Access, type ServiceCall } from "../http/endpoint";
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
export const VISITOR_WITH_MAIL: Access<MailCall> = narrowed(VISITOR_WITH_DATABASE, (call) => {
  const { mailer } = call.app;
  return mailer ? accept({ ...call, mailer }) : refuse("mail-unavailable");
});

export const PLAYER_WITH_DATABASE = identified(VISITOR_WITH_DATABASE);

export const ACCOUNT: Access<AccountCall> = narrowed(PLAYER_WITH_DATABASE, (call) => {
  const { caller } = call;
  return caller.kind === "account" ? accept({ ...call, caller }) : refuse("account-required");
});

export const BOT: Access<BotCall> = narrowed(PLAYER_WITH_DATABASE, (call) => {
  const { caller } = call;
  return caller.kind === "bot" ? accept({ ...call, caller }) : refuse("bot-required");
});
