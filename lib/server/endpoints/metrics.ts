import { timingSafeEqual } from "node:crypto";
import * as z from "zod";
import { accept, refuse } from "../../games/result";
import type { App } from "../app";
import { endpoint, type Access, type Call } from "../http/endpoint";
import { hashOfToken } from "../identity/tokens";
import { ping } from "../storage/sql/database";

/** The gauge stops there, as counting them means listing them. */
const PENDING_COUNTED = 1000;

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

export const metrics = endpoint({
  name: "getMetrics",
  summary: "Read this instance's figures, in Prometheus's text format",
  errors: [],
  method: "GET",
  path: "/metrics",
  access: OPERATOR,
  input: z.object({}),
  output: z.string(),
  replyType: "text/plain; version=0.0.4; charset=utf-8",
  async run(_, { app }) {
    countRooms(app);
    await askStores(app);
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

/** A store that is down is a figure, and must not fail the scrape. */
async function askStores({ storage, metrics: { storageUp, pendingResults } }: App): Promise<void> {
  const { live, database } = storage;
  const questions = {
    rooms: live
      ?.ping()
      .then(async () => pendingResults.set((await live.rooms.pending(PENDING_COUNTED)).length)),
    database: database && ping(database),
  };
  await Promise.all(
    Object.entries(questions).map(([store, asked]) =>
      asked?.then(
        () => storageUp.set({ store }, 1),
        () => storageUp.set({ store }, 0),
      ),
    ),
  );
}
