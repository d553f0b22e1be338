import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { createTransport, type SendMailOptions } from "nodemailer";
import { parseConnectionUrl } from "nodemailer/lib/shared";
import type { Instant } from "../games/game";
import type { Config, Print } from "./config";
import { DAY_MS } from "./time";

/** How long a request waits for its email to be accepted. After that it is answered anyway. */
export const MAIL_WAIT_MS = 20_000;

/**
 * A server that cannot be reached or never greets fails within that wait, so the user is told. One
 * that goes quiet later may have accepted the email, so it is given longer than the wait.
 */
const SMTP_TIMEOUTS = {
  dnsTimeout: 4000,
  connectionTimeout: 8000,
  greetingTimeout: 15_000,
  socketTimeout: 2 * MAIL_WAIT_MS,
};

/** How long the outbox keeps an email. Every code in one has expired long before. */
const KEPT_MS = DAY_MS;
/** An email's file is named by the time when it was written. Any other file is left alone. */
const FILE_NAME = /^(\d+)-[\da-f-]{36}(\.eml)?$/;

export type Email = { to: string; subject: string; text: string };

/** Sends an email, and rejects if it was not accepted. */
export type Mailer = (email: Email) => Promise<void>;

/**
 * Sends by SMTP, or else prints each email and writes it to the outbox folder. Returns null on a
 * serverless host with no SMTP server, where nobody could read an outbox.
 */
export function openMailer(config: Config, print: Print): Mailer | null {
  const { smtpUrl, serverless } = config;
  // If old emails cannot be deleted now, the next email tries again.
  const tidy = (): Promise<void> => deleteOldEmails(config).catch(() => undefined);
  void tidy();
  if (smtpUrl) {
    // Given a `url`, nodemailer drops every other option. The URL's own `?greetingTimeout=` wins.
    const transport = createTransport({ ...SMTP_TIMEOUTS, ...parseConnectionUrl(smtpUrl) });
    return async (email) => void (await transport.sendMail(messageOf(email, config)));
  }
  if (serverless) return null;

  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (email) => {
    const { message } = await transport.sendMail(messageOf(email, config));
    await tidy();
    await writeToOutbox(config, message);
    print(`\nEmail to ${email.to}: ${email.subject}\n${email.text}\n`);
  };
}

function messageOf(email: Email, { mailFrom }: Config): SendMailOptions {
  // With no digit in its id, nothing in the message can be taken for the code.
  const id = randomUUID().replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)));
  return {
    ...email,
    from: mailFrom,
    messageId: `<${id}@${/@([^>\s]+)/.exec(mailFrom)?.[1]}>`,
    textEncoding: "quoted-printable",
  };
}

/** The folder where emails go on a site that has no SMTP server. */
function outboxOf({ dataDir }: Config): string {
  return join(/* turbopackIgnore: true */ dataDir, "outbox");
}

async function writeToOutbox(config: Config, message: Buffer | Readable): Promise<void> {
  const file = join(/* turbopackIgnore: true */ outboxOf(config), `${Date.now()}-${randomUUID()}`);
  await mkdir(outboxOf(config), { recursive: true, mode: 0o700 });
  // The file is renamed once it is whole, so that whoever watches the folder never reads half.
  await writeFile(file, message, { mode: 0o600 });
  await rename(file, `${file}.eml`);
}

async function deleteOldEmails(config: Config): Promise<void> {
  for (const { file, writtenAt } of await outboxFiles(config)) {
    if (writtenAt < Date.now() - KEPT_MS) await rm(file, { force: true });
  }
}

export async function deleteEmailsTo(config: Config, address: string): Promise<void> {
  for (const { file } of await outboxFiles(config)) {
    const message = await readFile(file, "utf8").catch(ifMissing(""));
    // A long address is folded onto a line of its own.
    if (/^To:\s+(\S+)/m.exec(message)?.[1] === address) await rm(file, { force: true });
  }
}

async function outboxFiles(config: Config): Promise<{ file: string; writtenAt: Instant }[]> {
  const outbox = outboxOf(config);
  const names = config.serverless ? [] : await readdir(outbox).catch(ifMissing([]));
  return names.flatMap((name) => {
    const time = FILE_NAME.exec(name)?.[1];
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
