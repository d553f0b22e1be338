import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { createTransport, type SendMailOptions } from "nodemailer";
import { parseConnectionUrl } from "nodemailer/lib/shared";
import type { Instant } from "../games/game";
import type { Config } from "./config";
import { DAY_MS } from "./time";

/** How long a request waits for its letter to be taken. After that it is answered all the same. */
export const MAIL_WAIT_MS = 20_000;

/**
 * A server that cannot be reached or never greets fails within that wait, so the user is told. One
 * that goes quiet later may have taken the letter, so it is given longer than the wait.
 */
const SMTP_TIMEOUTS = {
  dnsTimeout: 4000,
  connectionTimeout: 8000,
  greetingTimeout: 15_000,
  socketTimeout: 2 * MAIL_WAIT_MS,
};

export type Email = { to: string; subject: string; text: string };

/** Fails where the letter was not taken. */
export type Mailer = (letter: Email) => Promise<void>;

/** Null on a serverless host with no SMTP server, where nobody could read an outbox. */
export function openMailer(config: Config, say: (news: string) => void): Mailer | null {
  const { smtpUrl, serverless } = config;
  // Old letters that cannot be deleted now are tried again with the next letter.
  const tidy = (): Promise<void> => deleteOldLetters(config).catch(() => undefined);
  void tidy();
  if (smtpUrl) {
    // Given a `url`, nodemailer drops every other option. The URL's own `?greetingTimeout=` wins.
    const transport = createTransport({ ...SMTP_TIMEOUTS, ...parseConnectionUrl(smtpUrl) });
    return async (letter) => void (await transport.sendMail(messageOf(letter, config)));
  }
  if (serverless) return null;

  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (letter) => {
    const { message } = await transport.sendMail(messageOf(letter, config));
    await tidy();
    await writeLetter(config, message);
    say(`\nEmail to ${letter.to}: ${letter.subject}\n${letter.text}\n`);
  };
}

function messageOf(letter: Email, { mailFrom }: Config): SendMailOptions {
  // With no digit in its id, nothing in the message can be taken for the code.
  const id = randomUUID().replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)));
  return {
    ...letter,
    from: mailFrom,
    messageId: `<${id}@${/@([^>\s]+)/.exec(mailFrom)?.[1]}>`,
    textEncoding: "quoted-printable",
  };
}

/** Every code in a letter has expired long before this. */
const KEPT_MS = DAY_MS;
/** A letter's file is named by the time it was written. Any other file is left alone. */
const LETTER_NAME = /^(\d+)-[\da-f-]{36}(\.eml)?$/;

/** The folder where letters go on a site that has no SMTP server. */
function outboxOf({ dataDir }: Config): string {
  return join(/* turbopackIgnore: true */ dataDir, "outbox");
}

async function writeLetter(config: Config, message: Buffer | Readable): Promise<void> {
  const file = join(/* turbopackIgnore: true */ outboxOf(config), `${Date.now()}-${randomUUID()}`);
  await mkdir(outboxOf(config), { recursive: true, mode: 0o700 });
  // So that whoever watches the folder never reads half a letter.
  await writeFile(file, message, { mode: 0o600 });
  await rename(file, `${file}.eml`);
}

async function deleteOldLetters(config: Config): Promise<void> {
  for (const { file, writtenAt } of await lettersIn(config)) {
    if (writtenAt < Date.now() - KEPT_MS) await rm(file, { force: true });
  }
}

export async function deleteEmailsTo(config: Config, email: string): Promise<void> {
  for (const { file } of await lettersIn(config)) {
    const message = await readFile(file, "utf8").catch(ifMissing(""));
    // A long address is folded onto a line of its own.
    if (/^To:\s+(\S+)/m.exec(message)?.[1] === email) await rm(file, { force: true });
  }
}

async function lettersIn(config: Config): Promise<{ file: string; writtenAt: Instant }[]> {
  const outbox = outboxOf(config);
  const names = config.serverless ? [] : await readdir(outbox).catch(ifMissing([]));
  return names.flatMap((name) => {
    const time = LETTER_NAME.exec(name)?.[1];
    const file = join(/* turbopackIgnore: true */ outbox, name);
    return time ? [{ file, writtenAt: Number(time) }] : [];
  });
}

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT") return value;
    throw error;
  };
}
