import { once } from "node:events";
import { createClient } from "redis";
import type { Listener } from "../contract";
import { STORAGE_TIMEOUT_MS, storageFailure, TIMED_OUT, withTimeout } from "../failure";
import type { RedisCommand, RedisConnection } from "./connection";

const NAME = "Redis";

/** Connects to Redis over TCP, and replaces the connection whenever a command times out. */
export function connectSocket(url: string): RedisConnection {
  let closed = false;
  let current = connect(url, reconnect);

  /** After a failover the old sockets stay open and silent, and TCP takes many minutes to give up. */
  function reconnect(silent: RedisConnection): void {
    if (closed || silent !== current) return;
    current = connect(url, reconnect);
    void silent.close();
  }

  return {
    name: NAME,
    run: (command) => current.run(command),
    pipeline: (commands) => current.pipeline(commands),
    transaction: (commands) => current.transaction(commands),
    subscribe: (channel, listener) => current.subscribe(channel, listener),
    close() {
      closed = true;
      return current.close();
    },
  };
}

function connect(url: string, onTimeout: (connection: RedisConnection) => void): RedisConnection {
  const client = createClient({
    url,
    RESP: 2,
    // While Redis is down a command fails at once, and is not sent long after its caller gave up.
    disableOfflineQueue: true,
    socket: {
      connectTimeout: STORAGE_TIMEOUT_MS,
      reconnectStrategy: (tries) => Math.min(50 * 2 ** tries, 1000),
    },
  });
  const subscriber = client.duplicate();
  const listeners = new Set<Listener>();

  function loseAll(): void {
    for (const listener of [...listeners]) listener.lost();
  }

  /** The last connection error. A command that fails for lack of a connection does not say why. */
  let cause: unknown = null;
  client.on("error", (error) => (cause = error)).on("ready", () => (cause = null));
  subscriber.on("error", loseAll);
  const closing = new AbortController();
  const firstTry = Promise.allSettled(
    [client, subscriber].map((each) => once(each, "ready", { signal: closing.signal })),
  );
  void Promise.allSettled([client.connect(), subscriber.connect()]);

  async function attempt<Reply>(send: () => Promise<Reply>): Promise<Reply> {
    try {
      return await withTimeout(firstTry.then(send));
    } catch (error) {
      if (error === TIMED_OUT) onTimeout(connection);
      throw storageFailure(NAME, cause ?? error);
    }
  }

  const send = (command: RedisCommand): Promise<unknown> => client.sendCommand(command.map(String));

  const connection: RedisConnection = {
    name: NAME,
    run: (command) => attempt(() => send(command)),
    pipeline: (commands) => attempt(() => Promise.all(commands.map(send))),
    transaction: (commands) =>
      attempt(async () => {
        // Unlike a single command, a transaction would wait in the queue for a connection.
        if (!client.isReady) throw "not connected";
        const multi = client.multi();
        for (const command of commands) multi.addCommand(command.map(String));
        return multi.exec();
      }),

    async subscribe(channel, listener) {
      const hear = (message: string): void => listener.heard(Number(message));
      const unsubscribe = (): void => {
        listeners.delete(listener);
        subscriber.unsubscribe(channel, hear).catch(() => undefined);
      };
      await firstTry;
      if (!subscriber.isReady) return null;
      try {
        await withTimeout(subscriber.subscribe(channel, hear));
      } catch (error) {
        unsubscribe();
        if (error === TIMED_OUT) onTimeout(connection);
        return null;
      }
      listeners.add(listener);
      return unsubscribe;
    },

    async close() {
      closing.abort();
      client.destroy();
      subscriber.destroy();
      loseAll();
    },
  };
  return connection;
}
