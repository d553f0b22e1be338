import { resolve } from "node:path";
import * as z from "zod";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
/** A serverless host bills for processor time, and a free plan has about 480 s of it a day. */
export const ENGINE_SECONDS_A_DAY = { serverless: 120, own: 43_200 };
/** A serverless host usually comes with a free database, of about 500 MB. */
const STORAGE_MB = {
  serverless: { guests: 400, accounts: 2000 },
  own: { guests: 2000, accounts: 20_000 },
};

export type Config = {
  serverless: boolean;
  dataDir: string;
  postgresUrl: string | null;
  upstash: { url: string; token: string } | null;
  /** The name of Upstash's missing variable, if a serverless host sets only one of the two. */
  missingUpstashSetting: string | null;
  redisUrl: string | null;
  authSecret: string | null;
  smtpUrl: string | null;
  mailFrom: string;
  publicUrl: string | null;
  lanUrl: string | null;
  /** How many proxies in front of the server append to `X-Forwarded-For`. */
  trustedProxies: number;
  rateLimits: boolean;
  engineSecondsADay: number;
  /** The site's budgets for packs, uploaded games and reports. */
  storageMb: { guests: number; accounts: number };
  metricsToken: string | null;
  logLevel: (typeof LOG_LEVELS)[number] | null;
};

/** Tells the operator something, on the console. */
export type Print = (message: string) => void;

type Environment = Readonly<Record<string, string | undefined>>;

const urlSetting = (...schemes: string[]): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .regex(new RegExp(`^(${schemes.join("|")})://.`), {
      error: `must begin with ${schemes.join(":// or ")}://`,
      abort: true,
    })
    // A PostgreSQL URL may have no host, when it names a socket.
    .refine(
      (url) => URL.parse(url.replace("@/", "@host/")) !== null,
      "is not a valid URL: percent-encode any / ? # or @ in its password",
    )
    .optional();

const siteUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://games.example.com" })
  .transform((url) => new URL(url).origin)
  .optional();

const megabytes = z
  .string()
  .regex(/^\d{1,9}$/, "must be a whole number of megabytes")
  .transform(Number)
  .optional();

const settings = z.object({
  VERCEL: z.string().optional(),
  DATA_DIR: z.string().default(".data"),
  POSTGRES_URL: urlSetting("postgres", "postgresql"),
  DATABASE_URL: urlSetting("postgres", "postgresql"),
  UPSTASH_REDIS_REST_URL: urlSetting("https", "http"),
  UPSTASH_REDIS_REST_TOKEN: z.string().optional(),
  KV_REST_API_URL: urlSetting("https", "http"),
  KV_REST_API_TOKEN: z.string().optional(),
  REDIS_URL: urlSetting("redis", "rediss").refine(
    (url) => /^(\/\d*)?$/.test(URL.parse(url ?? "")?.pathname ?? ""),
    "must have no path but a database's number",
  ),
  AUTH_SECRET: z.string().optional(),
  SMTP_URL: urlSetting("smtp", "smtps"),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n@]+@[^\s@]+$/, "must be an email address")
    .optional(),
  PUBLIC_URL: siteUrl,
  LAN_URL: siteUrl,
  TRUST_PROXY: z
    .union([z.stringbool().transform(Number), z.coerce.number().int().min(0)], {
      error: "must be the number of proxies in front of the server",
    })
    .optional(),
  RATE_LIMITS: z.stringbool({ error: "must be on or off" }).default(true),
  ENGINE_SECONDS_A_DAY: z
    .string()
    .regex(/^\d{1,6}$/, "must be a whole number of seconds, below a million")
    .transform(Number)
    .optional(),
  GUEST_STORAGE_MB: megabytes,
  ACCOUNT_STORAGE_MB: megabytes,
  METRICS_TOKEN: z
    .string()
    .trim()
    .regex(/^[\x20-\x7e]+$/, "must be plain ASCII, as it travels in a header")
    .optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(", ")}` }).optional(),
});

export const SETTING_NAMES = Object.keys(settings.shape);

/** Throws an error that names each wrong variable, and never quotes its value. */
export function readConfig(environment: Environment): Config {
  const set = Object.entries(environment).filter(([, value]) => value !== "");
  const parsed = settings.safeParse(Object.fromEntries(set));
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map((each) => `${each.path.join()} ${each.message}`).join("; "),
    );
  }
  const env = parsed.data;
  const serverless = env.VERCEL === "1";
  const hosting = serverless ? "serverless" : "own";
  const pairs = [
    pair("UPSTASH_REDIS_REST", env.UPSTASH_REDIS_REST_URL, env.UPSTASH_REDIS_REST_TOKEN),
    pair("KV_REST_API", env.KV_REST_API_URL, env.KV_REST_API_TOKEN),
  ];
  const upstash = pairs.find(({ both }) => both)?.both ?? null;
  const half = upstash ? undefined : pairs.find(({ lacks }) => lacks);
  // Nobody watches a serverless host start, so there the health check reports this instead.
  if (half && !serverless) {
    throw new Error(`${half.prefix}_URL and ${half.prefix}_TOKEN must be set together`);
  }
  return {
    serverless,
    dataDir: resolve(/* turbopackIgnore: true */ env.DATA_DIR),
    postgresUrl: env.POSTGRES_URL ?? env.DATABASE_URL ?? null,
    upstash,
    missingUpstashSetting: half?.lacks ?? null,
    redisUrl: env.REDIS_URL ?? null,
    authSecret: env.AUTH_SECRET ?? null,
    smtpUrl: env.SMTP_URL ?? null,
    mailFrom:
      env.MAIL_FROM ??
      `Sobremesa <sobremesa@${new URL(env.PUBLIC_URL ?? "http://localhost").hostname}>`,
    publicUrl: env.PUBLIC_URL ?? null,
    lanUrl: env.LAN_URL ?? null,
    trustedProxies: env.TRUST_PROXY ?? (serverless ? 1 : 0),
    rateLimits: env.RATE_LIMITS,
    engineSecondsADay: env.ENGINE_SECONDS_A_DAY ?? ENGINE_SECONDS_A_DAY[hosting],
    storageMb: {
      guests: env.GUEST_STORAGE_MB ?? STORAGE_MB[hosting].guests,
      accounts: env.ACCOUNT_STORAGE_MB ?? STORAGE_MB[hosting].accounts,
    },
    metricsToken: env.METRICS_TOKEN ?? null,
    logLevel: env.LOG_LEVEL ?? null,
  };
}

type Pair = { prefix: string; both?: Config["upstash"]; lacks?: string };

function pair(prefix: string, url?: string, token?: string): Pair {
  if (url && token) return { prefix, both: { url, token } };
  return (url ?? token) ? { prefix, lacks: `${prefix}_${url ? "TOKEN" : "URL"}` } : { prefix };
}
