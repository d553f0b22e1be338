import type { HealthReply } from "../api/health";
import type { Instant } from "../games/game";
import type { App } from "./app";
import type { Config } from "./config";
import { oncePer } from "./once";
import { DAY_MS } from "./time";

type Missing = NonNullable<HealthReply["missing"]>;

/** The settings whose absence shows only in the requests that a site gets, each with its advice. */
const EFFECTS = {
  TRUST_PROXY:
    "Requests come through a proxy, so all visitors share one address's limits. If the proxy is yours, have it append to X-Forwarded-For, and set this to the number of proxies.",
  GUEST_STORAGE_MB:
    "A guest's pack, picture, game or report did not fit in the site's budget. Raise it.",
  ACCOUNT_STORAGE_MB:
    "An account's pack, picture, game or report did not fit in the site's budget. Raise it.",
};

type ReportedSetting = keyof typeof EFFECTS;

const reportedBy = oncePer<App, Map<ReportedSetting, Instant>>(() => new Map());

/** Logs that a setting is needed, and has the health check name it for the next day. */
export function reportMissingSetting(app: App, setting: ReportedSetting): void {
  const [reported, now] = [reportedBy(app), app.time.now()];
  if (now >= (reported.get(setting) ?? 0)) app.log.warn({ setting }, EFFECTS[setting]);
  reported.set(setting, now + DAY_MS);
}

/** The settings that the site still needs, each with the effect of its absence. */
export function missingSettings(app: App): Missing {
  const reported = [...reportedBy(app)].filter(([, until]) => app.time.now() < until);
  return [
    ...missingServices(app.config),
    ...reported.map(([setting]) => ({ setting, effect: EFFECTS[setting] })),
  ];
}

/** The services that a serverless host lacks. Any other host has a stand-in for each on its disk. */
function missingServices(config: Config): Missing {
  const { serverless, postgresUrl, upstash, redisUrl, smtpUrl, missingUpstashSetting } = config;
  if (!serverless) return [];
  const redis = missingUpstashSetting
    ? [missingUpstashSetting]
    : ["UPSTASH_REDIS_REST_URL", "UPSTASH_REDIS_REST_TOKEN"];
  const withoutRedis = postgresUrl ? "Live rooms are kept in PostgreSQL." : "Online play is off.";
  return [
    ...((upstash ?? redisUrl) ? [] : redis.map((setting) => ({ setting, effect: withoutRedis }))),
    ...(postgresUrl
      ? []
      : [{ setting: "POSTGRES_URL", effect: "Accounts, bots and records are off." }]),
    ...(smtpUrl ? [] : [{ setting: "SMTP_URL", effect: "Nobody can register or sign in." }]),
  ];
}
