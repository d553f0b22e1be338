import * as z from "zod";
import manifest from "../../../package.json";
import { healthReply, type HealthReply, type Readiness } from "../../api/health";
import { errorMessages } from "../../i18n/errors";
import { endpoint, PUBLIC, type Answer, type Call } from "../http/endpoint";
import { missingSettings } from "../missing-settings";
import { isStorageFailure, reasonFor, remedyIn } from "../storage/failure";
import { ping } from "../storage/sql/database";

const SETTINGS = "POSTGRES_URL, UPSTASH_REDIS_REST_URL + UPSTASH_REDIS_REST_TOKEN, REDIS_URL";

type Probe = { readiness: Readiness; ms: number | null; error?: unknown };

async function probe(check: (() => Promise<void>) | null): Promise<Probe> {
  if (!check) return { readiness: "not-configured", ms: null };
  const began = performance.now();
  return check().then(
    () => ({ readiness: "ready", ms: Math.round((performance.now() - began) * 10) / 10 }),
    (error: unknown) => ({ readiness: "unreachable", ms: null, error }),
  );
}

/** Where the operator can mend a failure, both the reply and the log say how. */
function explain(errors: unknown[], { app, locale }: Call): string {
  const failure = errors.filter(isStorageFailure).find(remedyIn);
  if (!failure) return errorMessages[locale]["storage-unreachable"];
  app.log.warn({ err: failure }, "Storage is not ready");
  return `${errorMessages[locale][reasonFor(failure)]} (${failure.message})`;
}

export const health = endpoint({
  name: "getHealth",
  summary: "Tell whether the server and its storage are ready",
  errors: [],
  otherReplies: { 503: "A store is unreachable, or cannot take a write." },
  method: "GET",
  path: "/api/health",
  access: PUBLIC,
  input: z.object({}),
  output: healthReply,
  async run(_, call): Promise<Answer<HealthReply>> {
    const { app, locale } = call;
    const { live, database } = app.storage;
    const [rooms, records] = await Promise.all([
      probe(live && (() => live.ping())),
      probe(database && (() => ping(database))),
    ]);
    const missing = missingSettings(call);
    const reply: HealthReply = {
      status: "ok",
      solo: "ready",
      multiplayer: rooms.readiness,
      database: records.readiness,
      roundTripMs: rooms.ms,
      version: manifest.version,
      ...(missing.length > 0 && { missing }),
    };
    if ([rooms.readiness, records.readiness].includes("unreachable")) {
      const message = explain([rooms.error, records.error], call);
      return { ok: true, status: 503, value: { ...reply, status: "degraded", message } };
    }
    if (live) return { ok: true, value: reply };
    const message = `${errorMessages[locale]["multiplayer-unavailable"]} (${SETTINGS})`;
    return { ok: true, value: { ...reply, status: "solo-only", message } };
  },
});
