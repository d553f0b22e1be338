import { AsyncLocalStorage } from "node:async_hooks";
import { pino, type DestinationStream, type Logger } from "pino";
import type { Config } from "../config";

declare global {
  /** This is global so that all of Next's bundles share it, like the instance itself. */
  var sobremesaRequestIds: AsyncLocalStorage<string> | undefined;
}

/** The id of the request that the running code is working for. */
export const requestIds = (globalThis.sobremesaRequestIds ??= new AsyncLocalStorage());

/** Beyond this, lines are dropped, so that a stalled reader of the log cannot stall the games. */
const MAX_BUFFERED_BYTES = 1024 * 1024;

export function openLog(config: Config, stream = standardOutput()): Logger {
  return pino(
    {
      // A terminal is where sign-in codes are read, and a line for each request would bury them.
      level: config.logLevel ?? (process.stdout.isTTY ? "warn" : "info"),
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ requestId: requestIds.getStore() }),
      serializers: { err: describeError },
    },
    stream,
  );
}

/**
 * Replaces pino's own stream, which blocks on a full pipe and keeps the process from exiting. The lines
 * of one turn of the event loop are written together at its end, after that turn's replies have left.
 */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  let lines = "";
  function flush(): void {
    if (lines && stdout.writableLength < MAX_BUFFERED_BYTES) stdout.write(lines);
    lines = "";
  }
  stdout.on("error", () => undefined);
  process.on("exit", flush);
  return {
    write(line) {
      if (!lines) setImmediate(flush);
      lines += line;
    },
  };
}

/** Logs only an error's safe parts. A parser's message quotes its input, and libraries attach data. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name: type, message, stack = "" } = error;
  const mayQuote = /Syntax|Zod|Assertion/.test(type);
  const frames = stack
    .replace(message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  return { type, ...(!mayQuote && { message }), stack: frames.join("\n") };
}
