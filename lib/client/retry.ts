import type { Reply } from "./api";
import { sleep } from "./timers";

const RETRY_DELAYS_MS = [250, 1000, 2000, 4000, 8000];
const RETRYABLE = ["offline", "storage-unreachable", "storage-full", "server-stopping"];

/**
 * Repeats a request that may not have reached the store, up to five times. It must carry the same
 * id every time, so that a first try that did arrive is not played twice.
 */
export async function withRetries<Value>(
  attempt: () => Promise<Reply<Value>>,
  pause = sleep,
  delays = RETRY_DELAYS_MS,
): Promise<Reply<Value>> {
  const reply = await attempt();
  const [delay, ...later] = delays;
  const isRetryable = !reply.ok && RETRYABLE.includes(reply.reason);
  if (!isRetryable || delay === undefined) return reply;
  await pause(delay);
  return withRetries(attempt, pause, later);
}

/**
 * Like `withRetries`, but gives up after two, for someone who waits at a form and should soon hear
 * of a failure.
 */
export function withQuickRetries<Value>(
  attempt: () => Promise<Reply<Value>>,
  pause = sleep,
): Promise<Reply<Value>> {
  return withRetries(attempt, pause, RETRY_DELAYS_MS.slice(0, 2));
}
