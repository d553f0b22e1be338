// One Redis server, or a Redis Cluster, behind one interface.
import {
  createClient,
  createCluster,
  ErrorReply,
  type RedisClientType,
  type RedisFunctions,
  type RedisModules,
  type RedisScripts,
} from "redis";
import { STORAGE_TIMEOUT_MS } from "../failure";

export interface Servers {
  send(command: string[]): Promise<unknown>;
  transaction(commands: string[][]): Promise<unknown[]>;
  /** The URL of the server that carries that channel's messages. */
  serverOf(channel: string): Promise<string>;
}

export interface Cluster extends Servers {
  connect(): Promise<void>;
  /** The URLs of its primaries, as last known. */
  nodes(): string[];
  destroy(): void;
}

/** Spread these into a new object for each client, because the library writes to what it is given. */
const SOCKET = {
  connectTimeout: STORAGE_TIMEOUT_MS,
  reconnectStrategy: (tries: number) => Math.min(50 * 2 ** tries, 1000),
} as const;
/** While Redis is down a command fails at once, and is not sent long after its caller gave up. */
const NO_QUEUE = { disableOfflineQueue: true };

type Client = RedisClientType<RedisModules, RedisFunctions, RedisScripts, 2>;

export function clientFor(url: string): Client {
  return createClient({ ...NO_QUEUE, url, RESP: 2, socket: { ...SOCKET } });
}

export async function isInCluster(client: Client): Promise<boolean> {
  try {
    return (await client.info("cluster")).includes("cluster_enabled:1");
  } catch (error) {
    // A provider may forbid or remove INFO.
    if (error instanceof ErrorReply && /^(NOPERM|ERR) /.test(error.message)) return false;
    throw error;
  }
}

export function singleServer(client: Client, url: string): Servers {
  return {
    send: (command) => client.sendCommand(command),
    transaction(commands) {
      const multi = client.multi();
      for (const command of commands) multi.addCommand(command);
      return multi.exec();
    },
    serverOf: async () => url,
  };
}

/** The cluster that `url` belongs to. If that server is down, any of `knownNodes` can describe it. */
export function clusterAt(url: string, knownNodes: string[]): Cluster {
  const { protocol, username, password, hostname } = new URL(url);
  const client = createCluster({
    rootNodes: [url, ...knownNodes].map((each) => ({ url: each })),
    RESP: 2,
    // Otherwise one server that is down would hold up the connections to all the others.
    minimizeConnections: true,
    // A server that has no peers does not know its own address, and gives only its port.
    nodeAddressMap: (address) =>
      address.startsWith(":") ? { host: hostname, port: Number(address.slice(1)) } : undefined,
    defaults: {
      ...NO_QUEUE,
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || undefined,
      socket: protocol === "rediss:" ? { ...SOCKET, tls: true } : { ...SOCKET },
    },
  });
  // A command that an error affects fails with its own.
  client.on("error", () => undefined);

  function urlOf({ host, port }: { host: string; port: number }): string {
    const name = host.includes(":") ? `[${host}]` : host || hostname;
    return Object.assign(new URL(url), { host: `${name}:${port}` }).href;
  }

  return {
    async connect() {
      await client.connect();
      // The library would never ask again about a slot that had no server when it first asked.
      if (client.slots.filter(Boolean).length === client.slots.length) return;
      client.destroy();
      throw "CLUSTERDOWN";
    },
    nodes: () => (client.isReady ? client.masters.map(urlOf) : knownNodes),
    // Every command that the store sends has its key, or its channel, first.
    send: ([name = "", ...args]) =>
      client.sendCommand(args[0], false, [name === "PUBLISH" ? "SPUBLISH" : name, ...args]),
    transaction(commands) {
      const multi = client.multi();
      for (const command of commands) multi.addCommand(command[1], false, command);
      return multi.exec();
    },
    async serverOf(channel) {
      const connection = await client.getNodeClientForKey(channel);
      const node = client.masters.find((master) => master.client === connection);
      if (!node) throw "the cluster has changed";
      return urlOf(node);
    },
    destroy: () => client.destroy(),
  };
}
