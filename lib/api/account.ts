import * as z from "zod";
import { ownBot } from "./bots";
import { accountOrBotName, EXAMPLE_UUID, player } from "./common";
import { LEAST_PASSWORD_CHARACTERS, MAX_PASSWORD_UNITS } from "./constants";
import { wholePack } from "./packs";
import { storedPicture } from "./pictures";
import { historyEntry, page, statsReply } from "./records";
import { ownAnswers, wholeReport } from "./reports";

const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email())
  .meta({ format: "email", examples: ["you@example.com"] });
/** The endpoint checks a new password's strength, so that a weak one gets a refusal with a name. */
const typedPassword = z.string().max(MAX_PASSWORD_UNITS);
const password = typedPassword.meta({
  description: `A password of at least ${LEAST_PASSWORD_CHARACTERS} characters, taken exactly as typed.`,
  examples: [""],
});
const challengeId = z
  .string()
  .max(64)
  .meta({
    description: "Names one mailed code. It is in the reply to the request that sent the code.",
    examples: [EXAMPLE_UUID],
  });

export const credentials = z.object({
  email,
  password,
  unlockCode: z
    .string()
    .max(64)
    .optional()
    .describe(
      "The code at the end of any recent email. It gets past limits that others have used up.",
    ),
  id: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe("Any random text. A retry with the same id gets the same challenge, and no email."),
});
export const registerRequest = credentials.extend({ name: accountOrBotName });
export const resendRequest = z.object({ challengeId });
export const challengeReply = z.object({ challengeId });

/** It is strict, because a misspelt `keepGuest` would move the guest's packs for good. */
export const verifyRequest = z.strictObject({
  challengeId,
  code: z
    .string()
    .transform((typed) => typed.replace(/[\s-]/g, ""))
    .pipe(z.string().regex(/^\d{6}$/, "Expected six digits"))
    .meta({ description: "The six digits that were mailed.", examples: ["123456"] }),
  keepGuest: z
    .boolean()
    .default(false)
    .describe("Leaves the guest as they are, with their packs and games, and their token working."),
});
export const verifiedReply = z.object({ token: z.string(), player });

export const meReply = z.object({
  player: player.nullable(),
  email: z.string().optional().describe("The caller's address, if they are signed in."),
  accounts: z
    .enum(["ready", "no-mail", "off"])
    .describe(
      "With `no-mail`, those signed in stay so, but no code can be sent. With `off`, the site has no database.",
    ),
});

export const renameRequest = z.object({ name: accountOrBotName });
export const passwordRequest = z.object({
  current: password.describe("The old password."),
  password,
});
export const deleteRequest = z.object({ password });
export const logoutRequest = z.strictObject({
  everywhere: z.boolean().default(false).describe("Ends every session of the account."),
  sessionId: z.uuid().optional().describe("The session to end. By default, the caller's own."),
  password: typedPassword
    .default("")
    .describe("It is needed to end any session but the caller's own."),
});

const device = z
  .string()
  .nullable()
  .describe("The browser and system, such as `Firefox, Android`, or null for a program.");

const session = z
  .object({
    id: z.string(),
    device,
    startedAt: z.number(),
    usedAt: z.number().describe("When the session was last used, to within an hour."),
    current: z.boolean(),
  })
  .meta({ id: "Session" });
export const sessionsReply = z.object({ sessions: z.array(session) });

const ACTIVITY_TYPES = [
  "registered",
  "signed-in",
  "wrong-password",
  "signed-out",
  "signed-out-everywhere",
  "password-changed",
  "password-reset",
  "renamed",
  "guest-merged",
  "data-exported",
  "bot-created",
  "bot-token-replaced",
  "bot-token-revoked",
  "bot-deleted",
] as const;

const activityEntry = z.union([
  z.object({ type: z.enum(ACTIVITY_TYPES), at: z.number(), device }),
  z.object({ type: z.literal("match"), at: z.number(), match: historyEntry }),
]);
export const activityReply = page.extend({ activity: z.array(activityEntry) });

export const exportRequest = z.object({
  brief: z
    .stringbool()
    .default(false)
    .describe(
      "Leaves `packs`, `activity`, `matches`, `reports` and `answers` empty. Their own routes give them in parts.",
    ),
});
export const exportReply = z.object({
  account: z.object({ id: z.string(), email: z.string(), name: z.string(), since: z.number() }),
  sessions: z.array(session),
  bots: z.array(ownBot),
  packs: z.array(wholePack),
  pictures: z
    .array(storedPicture)
    .describe("Every picture that is kept. Fetch each from its `url`."),
  activity: z.array(activityEntry).describe("All of the account's activity but its matches."),
  ...statsReply.shape,
  matches: z.array(historyEntry),
  reports: z.array(wholeReport).describe("Of the matches that the account has presented."),
  answers: z.array(ownAnswers).describe("Its own, in each of `matches` that still has a report."),
});

/** Sealed and in base 64, this is still less than the 4.5 MB that a serverless host takes. */
export const MAX_SEALED_TEXT_BYTES = 3_000_000;

export const sealRequest = z.object({
  accountId: z
    .string()
    .max(64)
    .meta({ description: "The account that may read the text.", examples: [""] }),
  text: z.string().meta({ examples: ["Anything"] }),
});
export const sealedText = z.object({
  sealed: z.string().meta({ description: "The encrypted text.", examples: [""] }),
});
export const unsealedText = z.object({
  text: z
    .string()
    .nullable()
    .describe("The text, or null if this site did not seal it for this account."),
});

export type Credentials = z.infer<typeof credentials>;
export type ActivityType = (typeof ACTIVITY_TYPES)[number];
export type MeReply = z.infer<typeof meReply>;
export type ChallengeReply = z.infer<typeof challengeReply>;
export type VerifiedReply = z.infer<typeof verifiedReply>;
export type SessionView = z.infer<typeof session>;
export type ActivityEntry = z.infer<typeof activityEntry>;
