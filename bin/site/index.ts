import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { credentials } from "../../lib/api/account";
import { alreadyThere } from "../../lib/server/backup/file";
import { readBackup, total, type Counts } from "../../lib/server/backup/format";
import { readMigrations, requireCurrent } from "../../lib/server/backup/migrations";
import { restoreSite } from "../../lib/server/backup/restore";
import { saveSite } from "../../lib/server/backup/save";
import { signOutAccount } from "../../lib/server/backup/sign-out";
import { withSite } from "../../lib/server/backup/site";
import { readConfig } from "../../lib/server/config";
import { takeDown } from "../../lib/server/pictures/store";
import { isUuid } from "../../lib/server/uuid";

const say = (news: string): void => console.log(news);

export async function backup(args: string[]): Promise<void> {
  const help = "Saves the whole site in one file. --replace writes over a file of that name.";
  const given = readArguments(args, { command: "backup", value: "FILE", flag: "replace", help });
  if (!given) return;
  const [config, file, replace] = [readConfig(process.env), fileAt(given.value), given.flagged];
  if (!replace && existsSync(file)) throw alreadyThere(file);

  await withSite({ config, mayCreate: false, say }, async (site) => {
    const { counts, unrecorded } = await saveSite(site, { config, file, replace });
    say(`Saved ${site.place} in ${file}: ${summaryOf(counts)}.`);
    if (site.redis) say("Rooms in play are in Redis, and are not in the file.");
    if (unrecorded > 0) {
      say(
        `Left in Redis, as it cannot be replayed: ${counted(unrecorded, "finished match", "es")}.`,
      );
    }
    if (config.authSecret) say("AUTH_SECRET is not in the file. Keep it too.");
  });
}

export async function restore(args: string[]): Promise<void> {
  const help = "Brings a site back from a backup. --replace deletes the site that is there.";
  const given = readArguments(args, { command: "restore", value: "FILE", flag: "replace", help });
  if (!given) return;
  const [config, file, replace] = [readConfig(process.env), fileAt(given.value), given.flagged];
  // The file is checked first, so that a bad one neither creates a data folder nor locks a live
  // site's tables.
  await readBackup(file, readMigrations());

  await withSite({ config, mayCreate: true, say }, async (site) => {
    const restored = await restoreSite(site, { config, file, replace });
    const { header, counts, migrated, signsAlike } = restored;
    say(`Restored the backup of ${header.madeAt} to ${site.place}: ${summaryOf(counts)}.`);
    if (migrated > 0) say(`Applied ${counted(migrated, "later migration")}.`);
    if (header.roomsInRedis) say("Its rooms in play were in Redis, and are not in the file.");
    if (site.redis && counts.get("rooms")) {
      say("This site keeps its rooms in Redis, so those in the file cannot be played on.");
    }
    if (!signsAlike) {
      say("AUTH_SECRET is not as it was. Until it is, guests and browsers' sign-ins are unknown.");
    }
    if (config.postgresUrl) say("Restart any server that is running on this database.");
  });
}

export async function signOut(args: string[]): Promise<void> {
  const help = "Ends all of an account's sessions. --bots also revokes its bots' tokens.";
  const given = readArguments(args, { command: "sign-out", value: "EMAIL", flag: "bots", help });
  if (!given) return;
  const email = credentials.shape.email.safeParse(given.value).data;
  if (!email) throw new Error(`"${given.value}" is not an email address.`);
  const config = readConfig(process.env);

  await withSite({ config, mayCreate: false, say }, async (site) => {
    const { sessions, tokens, tokensLeft } = await signOutAccount(site, email, given.flagged);
    say(`Ended ${counted(sessions, "session")} of ${email}.`);
    if (given.flagged) say(`Revoked ${counted(tokens, "bot token")}.`);
    if (tokensLeft > 0) say(`Left ${counted(tokensLeft, "bot token")}, which --bots would revoke.`);
    if (config.postgresUrl) say("A running server notices within 30 seconds.");
  });
}

export async function removePicture(args: string[]): Promise<void> {
  const help = "Deletes a picture and its copies. --all also deletes its owner's other pictures.";
  const given = readArguments(args, { command: "remove-picture", value: "URL", flag: "all", help });
  if (!given) return;
  const id = given.value.split("/").at(-1) ?? "";
  if (!isUuid(id)) throw new Error("A picture's address ends in /api/pictures/ and its id.");

  await withSite({ config: readConfig(process.env), mayCreate: false, say }, async (site) => {
    await requireCurrent(site);
    const count = await takeDown(site.db, id, given.flagged);
    if (count === 0) throw new Error("This site has no such picture.");
    say(`Deleted ${counted(count, "picture")}.`);
  });
}

/** Resolves a path from the caller's folder, `INIT_CWD`. The working folder is the package's, as under `npm run`. */
function fileAt(typed: string): string {
  return resolve(process.env.INIT_CWD ?? ".", typed);
}

function summaryOf(counts: Counts): string {
  const of = (table: string): number => counts.get(table) ?? 0;
  const [accounts, bots] = [counted(of("accounts"), "account"), counted(of("bots"), "bot")];
  const [matches, rooms] = [counted(of("matches"), "match", "es"), counted(of("rooms"), "room")];
  return `${accounts}, ${bots}, ${matches} and ${rooms} (${counted(total(counts), "row")})`;
}

function counted(count: number, noun: string, plural = "s"): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : plural}`;
}

/** Each command takes one value and one flag. */
type Usage = { command: string; value: string; flag: string; help: string };

/** Reads a command's value and flag. If `--help` was given, it prints the help and returns null. */
function readArguments(
  args: string[],
  { command, value, flag, help }: Usage,
): { value: string; flagged: boolean } | null {
  const usage = `Usage: sobremesa ${command} ${value} [--${flag}]`;
  const { values, positionals } = parseArgs({ args, strict: false, allowPositionals: true });
  if (values.help || values.h) {
    console.log(`${usage}\n\n${help}\nThe site is the one that DATA_DIR or POSTGRES_URL names.`);
    return null;
  }
  const wrong = Object.keys(values).find((name) => name !== flag);
  if (wrong) throw new Error(`There is no option "${wrong}". ${usage}`);
  if (typeof values[flag] === "string") throw new Error(`--${flag} takes no value. ${usage}`);
  const [given, ...more] = positionals;
  if (!given || given === "-" || more.length > 0) throw new Error(`Give one ${value}. ${usage}`);
  return { value: given, flagged: values[flag] === true };
}
