import type { HealthReply } from "../api/health";
import type { Instant } from "../games/game";
import type { App } from "./app";
import type { Config } from "./config";
import type { Call } from "./http/endpoint";
import { oncePer } from "./once";
import { DAY_MS } from "./time";

type Missing = NonNullable<HealthReply["missing"]>;

/** The settings whose lack shows only in the requests that a site gets. */
const EFFECTS = {
  TRUST_PROXY:
    "Requests come through a proxy, so all visitors share one address's limits. If the proxy is yours, have it append to X-Forwarded-For, and set this to the number of proxies.",
  GUEST_STORAGE_MB: "A guest's pack, game or report did not fit in the site's budget. Raise it.",
  ACCOUNT_STORAGE_MB:
    "An account's pack, game or report did not fit in the site's budget. Raise it.",
};

type Noticed = keyof typeof EFFECTS;

const noticedBy = oncePer<App, Map<Noticed, Instant>>(() => new Map());

/** Has health name that setting for a day, whoever asks and by whatever way. It is logged as well. */
export function reportMissingSetting(app: App, setting: Noticed): void {
  const [noticed, now] = [noticedBy(app), app.time.now()];
  if (now >= (noticed.get(setting) ?? 0)) app.log.warn({ setting }, EFFECTS[setting]);
  noticed.set(setting, now + DAY_MS);
}

/** Each setting that the site needs, and what follows from its lack. */
export function missingSettings({ app }: Call): Missing {
  const noticed = [...noticedBy(app)].filter(([, until]) => app.time.now() < until);
  return [
    ...missingServices(app.config),
    ...noticed.map(([setting]) => ({ setting, effect: EFFECTS[setting] })),
  ];
}

/** What a serverless host still needs. Anywhere else, each of these has a stand-in on disk. */
function missingServices(config: Config): Missing {
  const { serverless, postgresUrl, upstash, redisUrl, smtpUrl, halfSet } = config;
  if (!serverless) return [];
  const redis = halfSet ? [halfSet] : ["UPSTASH_REDIS_REST_URL", "UPSTASH_REDIS_REST_TOKEN"];
  const withoutRedis = postgresUrl ? "Live rooms are kept in PostgreSQL." : "Online play is off.";
  return [
    ...((upstash ?? redisUrl) ? [] : redis.map((setting) => ({ setting, effect: withoutRedis }))),
    ...(postgresUrl
      ? []
      : [{ setting: "POSTGRES_URL", effect: "Accounts, bots and records are off." }]),
    ...(smtpUrl ? [] : [{ setting: "SMTP_URL", effect: "Nobody can register or sign in." }]),
  ];
}
