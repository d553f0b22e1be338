import { resolve } from "node:path";
import * as z from "zod";

export type Config = {
  serverless: boolean;
  dataDir: string;
  postgresUrl: string | null;
  upstash: { url: string; token: string } | null;
  redisUrl: string | null;
  authSecret: string | null;
  smtpUrl: string | null;
  mailFrom: string;
  publicUrl: string | null;
  lanUrl: string | null;
  /** How many proxies in front of the server append to `X-Forwarded-For`. */
  trustedProxies: number;
  rateLimits: boolean;
};

export type Environment = Readonly<Record<string, string | undefined>>;

const address = (...schemes: string[]): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .regex(
      new RegExp(`^(${schemes.join("|")})://.`),
      `must begin with ${schemes.join(":// or ")}://`,
    )
    .optional();

const site = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://games.example.com" })
  .transform((url) => new URL(url).origin)
  .optional();

const settings = z.object({
  VERCEL: z.string().optional(),
  DATA_DIR: z.string().default(".data"),
  POSTGRES_URL: address("postgres", "postgresql"),
  DATABASE_URL: address("postgres", "postgresql"),
  UPSTASH_REDIS_REST_URL: address("https", "http"),
  UPSTASH_REDIS_REST_TOKEN: z.string().optional(),
  KV_REST_API_URL: address("https", "http"),
  KV_REST_API_TOKEN: z.string().optional(),
  REDIS_URL: address("redis", "rediss"),
  AUTH_SECRET: z.string().optional(),
  SMTP_URL: address("smtp", "smtps"),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n@]+@[^\s@]+$/, "must be an email address")
    .optional(),
  PUBLIC_URL: site,
  LAN_URL: site,
  TRUST_PROXY: z
    .union([z.stringbool().transform(Number), z.coerce.number().int().min(0)], {
      error: "must be the number of proxies in front of the server",
    })
    .optional(),
  RATE_LIMITS: z.stringbool({ error: "must be on or off" }).default(true),
});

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
  return {
    serverless,
    dataDir: resolve(/* turbopackIgnore: true */ env.DATA_DIR),
    postgresUrl: env.POSTGRES_URL ?? env.DATABASE_URL ?? null,
    upstash:
      pair("UPSTASH_REDIS_REST", env.UPSTASH_REDIS_REST_URL, env.UPSTASH_REDIS_REST_TOKEN) ??
      pair("KV_REST_API", env.KV_REST_API_URL, env.KV_REST_API_TOKEN),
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
  };
}

function pair(prefix: string, url?: string, token?: string): Config["upstash"] {
  if (url && token) return { url, token };
  if (url ?? token) throw new Error(`${prefix}_URL and ${prefix}_TOKEN must be set together`);
  return null;
}
