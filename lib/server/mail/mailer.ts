import { randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createTransport, type SendMailOptions } from "nodemailer";
import type { Config } from "../config";

const TIMEOUT_MS = 8000;

export type Letter = { to: string; subject: string; text: string };

/** Fails where the letter was not taken. */
export type Mailer = (letter: Letter) => Promise<void>;

/** Null on a serverless host with no SMTP server, where nobody could read an outbox. */
export function openMailer(config: Config, say: (news: string) => void): Mailer | null {
  const { smtpUrl, serverless, dataDir } = config;
  if (smtpUrl) {
    const transport = createTransport({
      url: smtpUrl,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
    return async (letter) => void (await transport.sendMail(messageOf(letter, config)));
  }
  if (serverless) return null;

  const outbox = join(/* turbopackIgnore: true */ dataDir, "outbox");
  const transport = createTransport({ streamTransport: true, buffer: true });
  return async (letter) => {
    const { message } = await transport.sendMail(messageOf(letter, config));
    const file = join(/* turbopackIgnore: true */ outbox, `${Date.now()}-${randomUUID()}`);
    await mkdir(outbox, { recursive: true, mode: 0o700 });
    // So that whoever watches the folder never reads half a letter.
    await writeFile(file, message, { mode: 0o600 });
    await rename(file, `${file}.eml`);
    say(`\nEmail to ${letter.to}: ${letter.subject}\n${letter.text}\n`);
  };
}

function messageOf(letter: Letter, { mailFrom }: Config): SendMailOptions {
  // With no digit in its id, nothing in the message can be taken for the code.
  const id = randomUUID().replace(/\d/g, (digit) => "ghijklmnop".charAt(Number(digit)));
  return {
    ...letter,
    from: mailFrom,
    messageId: `<${id}@${/@([^>\s]+)/.exec(mailFrom)?.[1]}>`,
    textEncoding: "quoted-printable",
  };
}
