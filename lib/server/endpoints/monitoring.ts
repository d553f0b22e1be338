import { timingSafeEqual } from "node:crypto";
import * as z from "zod";
import manifest from "../../../package.json";
import { healthReply, type HealthReply, type Readiness } from "../../api/health";
import { accept, refuse } from "../../games/result";
import { errorMessages } from "../../i18n/errors";
import type { App } from "../app";
import { endpoint, PUBLIC, type Access, type Answer, type Call } from "../http/endpoint";
import { hashOfToken } from "../identity/tokens";
import { missingSettings } from "../missing-settings";
import { isStorageFailure, reasonFor, remedyIn } from "../storage/failure";
import { ping } from "../storage/sql/database";

const STORAGE_SETTINGS =
  "POSTGRES_URL, UPSTASH_REDIS_REST_URL + UPSTASH_REDIS_REST_TOKEN, REDIS_URL";

type Probe = { readiness: Readiness; ms: number | null; error?: unknown };

/** The gauge of unrecorded matches stops at this number, because counting them means listing them. */
const PENDING_COUNTED = 1000;

/** Whoever has the site's `METRICS_TOKEN`. A site without one answers as if there were no such route. */
export const OPERATOR: Access<Call> = {
  identity: "ignored",
  admit(call) {
    const { metricsToken } = call.app.config;
    if (metricsToken === null) return refuse("route-not-found");
    const digest = (text: string): Buffer => Buffer.from(hashOfToken(text));
    return timingSafeEqual(digest(call.bearer ?? ""), digest(metricsToken))
      ? accept(call)
      : refuse("unauthorized");
  },
};

const health = endpoint({
  name: "getHealth",
  summary: "Tell whether the server and its storage are ready",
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
    const missing = missingSettings(app);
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
    const message = `${errorMessages[locale]["multiplayer-unavailable"]} (${STORAGE_SETTINGS})`;
    return { ok: true, value: { ...reply, status: "solo-only", message } };
  },
});

async function probe(check: (() => Promise<void>) | null): Promise<Probe> {
  if (!check) return { readiness: "not-configured", ms: null };
  const began = performance.now();
  return check().then(
    () => ({ readiness: "ready", ms: Math.round((performance.now() - began) * 10) / 10 }),
    (error: unknown) => ({ readiness: "unreachable", ms: null, error }),
  );
}

/** The message for a failed probe. If the operator can mend the failure, it and the log say how. */
function explain(errors: unknown[], { app, locale }: Call): string {
  const failure = errors.filter(isStorageFailure).find(remedyIn);
  if (!failure) return errorMessages[locale]["storage-unreachable"];
  app.log.warn({ err: failure }, "Storage is not ready");
  return `${errorMessages[locale][reasonFor(failure)]} (${failure.message})`;
}

const metrics = endpoint({
  name: "getMetrics",
  summary: "Read this instance's figures, in Prometheus's text format",
  method: "GET",
  path: "/metrics",
  access: OPERATOR,
  input: z.object({}),
  output: z.string(),
  replyType: "text/plain; version=0.0.4; charset=utf-8",
  async run(_, { app }) {
    countRooms(app);
    await pingStores(app);
    return accept(await app.metrics.registry.metrics());
  },
});

function countRooms({ catalog, services, metrics: { liveRooms } }: App): void {
  for (const { id: game } of catalog) {
    for (const phase of ["waiting", "playing"]) liveRooms.set({ game, phase }, 0);
  }
  for (const { game, match } of services?.rooms.liveRooms() ?? []) {
    liveRooms.inc({ game: game.id, phase: match ? "playing" : "waiting" });
  }
}

/** A store that is down sets its gauge to 0, and does not fail the request. */
async function pingStores({ storage, metrics: { storageUp, pendingResults } }: App): Promise<void> {
  const { live, database } = storage;
  const pings = {
    rooms: live
      ?.ping()
      .then(async () => pendingResults.set((await live.rooms.pending(PENDING_COUNTED)).length)),
    database: database && ping(database),
  };
  await Promise.all(
    Object.entries(pings).map(([store, pinged]) =>
      pinged?.then(
        () => storageUp.set({ store }, 1),
        () => storageUp.set({ store }, 0),
      ),
    ),
  );
}

export const monitoringEndpoints = [health, metrics] as const;
