import { Redis } from "@upstash/redis";
import * as z from "zod";
import { STORAGE_TIMEOUT_MS, storageFailure, withTimeout } from "../failure";
import type { RedisCommand, RedisConnection } from "./connection";

const NAME = "Upstash Redis";

const batchReply = z.array(
  z.object({ result: z.unknown().optional(), error: z.string().optional() }),
);

/** Upstash takes a subscription's channel from a URL, where a colon would be escaped. */
function withoutColons(channel: unknown): string {
  return String(channel).replaceAll(":", "-");
}

function forUpstash(command: RedisCommand): RedisCommand {
  const [name, channel, ...message] = command;
  return name === "PUBLISH" ? [name, withoutColons(channel), ...message] : command;
}

/** Sends any commands in a batch. The library's own pipeline takes only its typed commands. */
class BatchingRedis extends Redis {
  async batch(path: "pipeline" | "multi-exec", commands: RedisCommand[]): Promise<unknown[]> {
    const body = commands.map((command) => forUpstash(command).map(String));
    const replies = batchReply.parse(await this.client.request({ path: [path], body }));
    return replies.map(({ result, error }) => {
      if (error) throw new Error(error);
      return result;
    });
  }
}

export function connectUpstash({ url, token }: { url: string; token: string }): RedisConnection {
  const redis = new BatchingRedis({
    url,
    token,
    automaticDeserialization: false,
    // Automatic pipelining would not keep the commands in order.
    enableAutoPipelining: false,
    enableTelemetry: false,
    retry: { retries: 2, backoff: (tries) => 50 * 2 ** tries },
    // This must be a function: with a plain signal an aborted read returns null, like a missing
    // room.
    signal: () => AbortSignal.timeout(STORAGE_TIMEOUT_MS),
  });

  function fail(error: unknown): never {
    throw storageFailure(NAME, error);
  }

  return {
    name: NAME,
    run: (command) => redis.exec(forUpstash(command)).catch(fail),
    pipeline: (commands) => redis.batch("pipeline", commands).catch(fail),
    transaction: (commands) => redis.batch("multi-exec", commands).catch(fail),

    /** The library does not report a stream's end. The room's watcher notices at its next re-check. */
    async subscribe(channel, listener) {
      const stream = redis.subscribe<string>(withoutColons(channel));
      const unsubscribe = (): void => void stream.unsubscribe();
      stream.on("message", ({ message }) => listener.heard(Number(message)));
      try {
        await withTimeout(
          new Promise((resolve, reject) => {
            stream.on("subscribe", resolve);
            stream.on("error", reject);
          }),
        );
        return unsubscribe;
      } catch {
        unsubscribe();
        return null;
      }
    },

    close: async () => undefined,
  };
}
