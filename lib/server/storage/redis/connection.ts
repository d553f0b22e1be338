import type { Listener, Unsubscribe } from "../contract";

export type RedisCommand = [name: string, ...args: (string | number)[]];

/** The same commands over a socket or over Upstash's REST protocol. Replies come undecoded. */
export interface RedisConnection {
  readonly name: string;
  run(command: RedisCommand): Promise<unknown>;
  /** Runs the commands in order, in one round trip. */
  pipeline(commands: RedisCommand[]): Promise<unknown[]>;
  /** Runs the commands in order, with no other client's command in between. */
  transaction(commands: RedisCommand[]): Promise<unknown[]>;
  subscribe(channel: string, listener: Listener): Promise<Unsubscribe | null>;
  close(): Promise<void>;
}

export function keyOf(...parts: string[]): string {
  return ["sobremesa", ...parts].join(":");
}
