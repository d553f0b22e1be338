import type { Reply } from "./api";
import { sleep } from "./timers";

const RETRY_DELAYS_MS = [250, 1000, 2000, 4000, 8000];
const UNKNOWN_FATE = ["offline", "storage-unreachable", "storage-full", "server-stopping"];

/**
 * Repeats a request whose fate is unknown. It must carry the same id every time, so that a first
 * try that did arrive is not played twice.
 */
export async function withRetries<Value>(
  attempt: () => Promise<Reply<Value>>,
  pause = sleep,
  delays = RETRY_DELAYS_MS,
): Promise<Reply<Value>> {
  const reply = await attempt();
  const [delay, ...later] = delays;
  const unknown = !reply.ok && UNKNOWN_FATE.includes(reply.reason);
  if (!unknown || delay === undefined) return reply;
  await pause(delay);
  return withRetries(attempt, pause, later);
}

/** For someone who waits at a form: it gets past a lost request, and soon says if there is no network. */
export function withQuickRetries<Value>(
  attempt: () => Promise<Reply<Value>>,
  pause = sleep,
): Promise<Reply<Value>> {
  return withRetries(attempt, pause, RETRY_DELAYS_MS.slice(0, 2));
}
