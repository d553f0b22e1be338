import * as z from "zod";
import { MAX_PASSWORD_UNITS } from "./account-limits";
import { ownBot } from "./bots";
import { wholePack } from "./packs";
import { historyEntry, page, pageRequest } from "./records";
import { name, player } from "./schemas";
import { statsReply } from "./stats";

const email = z.string().trim().toLowerCase().max(254).pipe(z.email());
/** Taken exactly as typed. A new one is also held to the policy, whose refusals have names. */
const password = z.string().max(MAX_PASSWORD_UNITS);
const challengeId = z.string().max(64);

export const credentials = z.object({
  email,
  password,
  unlockCode: z
    .string()
    .max(64)
    .optional()
    .describe("From the end of any recent email. It gets past limits that others have used up."),
  id: z
    .string()
    .min(1)
    .max(64)
    .optional()
    .describe("Any random text. A retry with the same one gets the same challenge, and no email."),
});
export const registerRequest = credentials.extend({ name });
export const resendRequest = z.object({ challengeId });
export const challengeReply = z.object({ challengeId });

/** Strict, because a misspelt `keepGuest` would move the guest's packs for good. */
export const verifyRequest = z.strictObject({
  challengeId,
  code: z
    .string()
    .transform((typed) => typed.replace(/[\s-]/g, ""))
    .pipe(z.string().regex(/^\d{6}$/, "Expected six digits")),
  keepGuest: z
    .boolean()
    .default(false)
    .describe("Leaves the guest as they are, with their packs and games, and their token working."),
});
export const verifiedReply = z.object({ token: z.string(), player });

export const meReply = z.object({
  player: player.nullable(),
  /** An account's own. */
  email: z.string().optional(),
  /** `no-mail`: those signed in stay so, but no code can be sent. `off`: there is no database. */
  accounts: z.enum(["ready", "no-mail", "off"]),
});

export const renameRequest = z.object({ name });
export const passwordRequest = z.object({ current: password, password });
export const deleteRequest = z.object({ password });
/** With neither, it ends the caller's own session. Any other needs the `password`. */
export const logoutRequest = z.strictObject({
  everywhere: z.boolean().default(false),
  sessionId: z.uuid().optional(),
  password: password.default(""),
});
export const doneReply = z.object({ done: z.literal(true) });

const session = z.object({
  id: z.string(),
  /** Such as "Firefox, Android". Null for a program. */
  device: z.string().nullable(),
  startedAt: z.number(),
  /** To within an hour. */
  usedAt: z.number(),
  current: z.boolean(),
});
export const sessionsReply = z.object({ sessions: z.array(session) });

const HAPPENINGS = [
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
  z.object({ type: z.enum(HAPPENINGS), at: z.number(), device: z.string().nullable() }),
  z.object({ type: z.literal("match"), at: z.number(), match: historyEntry }),
]);
export const activityRequest = pageRequest;
export const activityReply = page.extend({ activity: z.array(activityEntry) });

export const exportRequest = z.object({
  brief: z
    .stringbool()
    .default(false)
    .describe(
      "Leaves `packs`, `activity` and `matches` empty. Their own routes give them in parts.",
    ),
});
export const exportReply = z.object({
  account: z.object({ id: z.string(), email: z.string(), name: z.string(), since: z.number() }),
  sessions: z.array(session),
  bots: z.array(ownBot),
  packs: z.array(wholePack),
  /** All but the matches. */
  activity: z.array(activityEntry),
  ...statsReply.shape,
  matches: z.array(historyEntry),
});

/** Sealed and in base 64, this is still less than the 4.5 MB that a serverless host takes. */
export const MAX_SEALED_TEXT_BYTES = 3_000_000;

export const sealRequest = z.object({
  accountId: z
    .string()
    .max(64)
    .meta({ description: "Who may read it.", examples: [""] }),
  text: z.string().meta({ examples: ["Anything"] }),
});
export const sealedText = z.object({
  sealed: z.string().meta({ description: "The encrypted text.", examples: [""] }),
});
export const unsealedText = z.object({
  text: z.string().nullable().describe("Null where this site did not seal it for this account."),
});

export type Credentials = z.infer<typeof credentials>;
export type Happening = (typeof HAPPENINGS)[number];
export type MeReply = z.infer<typeof meReply>;
export type ChallengeReply = z.infer<typeof challengeReply>;
export type VerifiedReply = z.infer<typeof verifiedReply>;
export type SessionView = z.infer<typeof session>;
export type SessionsReply = z.infer<typeof sessionsReply>;
export type ActivityEntry = z.infer<typeof activityEntry>;
export type ActivityReply = z.infer<typeof activityReply>;
export type ExportReply = z.infer<typeof exportReply>;
