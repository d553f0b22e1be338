import { once } from "node:events";
import type { Listener, Unsubscribe } from "../contract";
import { storageFailure, TIMED_OUT, withTimeout } from "../failure";
import type { RedisCommand, RedisConnection } from "./connection";
import {
  clientFor,
  clusterAt,
  isInCluster,
  singleServer,
  type Cluster,
  type Servers,
} from "./servers";
import { Subscriber } from "./subscriber";

const NAME = "Redis";

const asText = (command: RedisCommand): string[] => command.map(String);

/**
 * Connects over TCP to a Redis server, or to the cluster that it belongs to. It replaces its
 * connections whenever a command times out: after a failover the old sockets stay open and silent,
 * and TCP takes many minutes to give up.
 */
export function connectSocket(url: string): RedisConnection {
  let closed = false;
  let current = new Sockets(url, null);

  async function attempt<Reply>(
    send: (servers: Servers, sockets: Sockets) => Promise<Reply>,
  ): Promise<Reply> {
    const sockets = current;
    try {
      return await withTimeout(sockets.reach().then((servers) => send(servers, sockets)));
    } catch (error) {
      if (error === TIMED_OUT && !closed && sockets === current) {
        current = new Sockets(url, sockets.clusterNodes());
        sockets.close();
      }
      throw storageFailure(NAME, sockets.cause ?? error);
    }
  }

  return {
    name: NAME,
    run: (command) => attempt((servers) => servers.send(asText(command))),
    pipeline: (commands) =>
      attempt((servers) => Promise.all(commands.map(asText).map(servers.send))),
    transaction: (commands) => attempt((servers) => servers.transaction(commands.map(asText))),
    subscribe: (channel, listener) =>
      attempt((servers, sockets) => sockets.subscribe(servers, channel, listener)).catch(
        () => null,
      ),
    async close() {
      closed = true;
      current.close();
    },
  };
}

/** The connections for commands and for subscriptions, until one of them falls silent. */
class Sockets {
  /** The last connection error. A command that fails for lack of a connection does not say why. */
  cause: unknown = null;
  private readonly client;
  private readonly closing = new AbortController();
  private readonly firstTry: Promise<unknown>;
  private readonly subscribers = new Map<string, Subscriber>();
  private cluster: Cluster | null = null;
  private reaching: Promise<Servers> | null = null;

  /** `knownNodes` is null unless the URL is already known to lead to a cluster. */
  constructor(
    private readonly url: string,
    private readonly knownNodes: string[] | null,
  ) {
    this.client = clientFor(url)
      .on("error", (error) => (this.cause = error))
      .on("ready", () => (this.cause = null));
    this.firstTry = once(this.client, "ready", { signal: this.closing.signal }).catch(
      () => undefined,
    );
    if (!knownNodes) this.client.connect().catch(() => undefined);
  }

  /** Finds out what the URL leads to. If that fails, the next command tries again. */
  reach(): Promise<Servers> {
    return (this.reaching ??= this.discover().catch((error: unknown) => {
      this.reaching = null;
      throw error;
    }));
  }

  clusterNodes(): string[] | null {
    return this.cluster?.nodes() ?? this.knownNodes;
  }

  async subscribe(servers: Servers, channel: string, listener: Listener): Promise<Unsubscribe> {
    const url = await servers.serverOf(channel);
    this.closing.signal.throwIfAborted();
    const known = this.subscribers.get(url);
    const subscriber = known?.isOpen ? known : new Subscriber(url, this.cluster !== null);
    this.subscribers.set(url, subscriber);
    return subscriber.subscribe(channel, listener);
  }

  close(): void {
    this.closing.abort();
    if (this.client.isOpen) this.client.destroy();
    this.cluster?.destroy();
    for (const subscriber of this.subscribers.values()) subscriber.close();
  }

  private async discover(): Promise<Servers> {
    const { client, url, knownNodes } = this;
    if (!knownNodes && client.isOpen) {
      await this.firstTry;
      if (!(await isInCluster(client))) return singleServer(client, url);
      client.destroy();
    }
    this.closing.signal.throwIfAborted();
    const cluster = (this.cluster = clusterAt(url, knownNodes ?? []));
    await cluster.connect();
    return cluster;
  }
}
