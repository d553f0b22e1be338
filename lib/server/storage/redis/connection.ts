import type { Listener, Unsubscribe } from "../contract";

export type RedisCommand = [name: string, ...args: (string | number)[]];

/** The same commands over a socket or over Upstash's REST protocol. Replies come undecoded. */
export interface RedisConnection {
  readonly name: string;
  run(command: RedisCommand): Promise<unknown>;
  /** Sends the commands in one round trip. It is not atomic: a crash may cut it short. */
  pipeline(commands: RedisCommand[]): Promise<unknown[]>;
  /** Runs commands on one key in order, with no other client's command in between. */
  transaction(commands: RedisCommand[]): Promise<unknown[]>;
  /** A room's channel has the name of its key, so that a cluster keeps both on one server. */
  subscribe(channel: string, listener: Listener): Promise<Unsubscribe | null>;
  close(): Promise<void>;
}

export function keyOf(...parts: string[]): string {
  return ["sobremesa", ...parts].join(":");
}
