import { setTimeout as pause } from "node:timers/promises";
import { createClient } from "redis";
import { freePort, startRedis } from "../../bench/rooms/programs";

const SLOTS = 16_384;
const PASSWORD = "p@ss word";

/** Servers agree by gossip, and announce it to nobody. The test's own timeout ends the wait. */
async function untilAgreed(nodes) {
  for (;;) {
    const infos = await Promise.all(nodes.map(({ send }) => send("CLUSTER", "INFO")));
    const epochs = new Set(infos.map((info) => /current_epoch:(\d+)/.exec(info)[1]));
    if (epochs.size === 1 && infos.every((info) => info.includes("cluster_state:ok"))) return;
    await pause(10);
  }
}

async function startNode(settings) {
  const bus = String(await freePort());
  const server = await startRedis([
    ...["--cluster-enabled", "yes", "--cluster-port", bus],
    ...["--requirepass", PASSWORD, ...settings],
  ]);
  const url = Object.assign(new URL(server.url), { password: PASSWORD });
  const client = createClient({ url: url.href, RESP: 2, socket: { reconnectStrategy: 20 } });
  await client.on("error", () => {}).connect();
  const send = (...command) => client.sendCommand(command.map(String));
  const id = await send("CLUSTER", "MYID");
  return { ...server, url: url.href, port: url.port, bus, id, client, send };
}

/** A real Redis Cluster of three primaries on loopback, with a password. */
export async function startCluster(settings = ["--appendonly", "yes"]) {
  const nodes = [];
  while (nodes.length < 3) nodes.push(await startNode(settings));
  const [first] = nodes;
  for (const [index, { send }] of nodes.entries()) {
    const [from, to] = [index, index + 1].map((third) => Math.round((third * SLOTS) / 3));
    await send("CLUSTER", "ADDSLOTSRANGE", from, to - 1);
    await send("CLUSTER", "SET-CONFIG-EPOCH", index + 1);
  }
  for (const [index, { send }] of nodes.entries()) {
    for (const { port, bus } of nodes.slice(0, index))
      await send("CLUSTER", "MEET", "127.0.0.1", port, bus);
  }
  await untilAgreed(nodes);

  const slotOf = (key) => first.send("CLUSTER", "KEYSLOT", key);

  async function ownerOf(key) {
    const [slot, ranges] = [await slotOf(key), await first.send("CLUSTER", "SLOTS")];
    const [, , [, , id]] = ranges.find(([from, to]) => from <= slot && slot <= to);
    return nodes.find((node) => node.id === id);
  }

  /** Moves a key's slot to the next server, as `redis-cli` does, and runs `between` after each step. */
  async function moveSlotOf(key, between = async () => {}) {
    const [slot, from] = [await slotOf(key), await ownerOf(key)];
    const to = nodes[(nodes.indexOf(from) + 1) % nodes.length];
    const setSlot = (node, ...state) => node.send("CLUSTER", "SETSLOT", slot, ...state);
    await setSlot(to, "IMPORTING", from.id);
    await setSlot(from, "MIGRATING", to.id);
    await between();
    const keys = await from.send("CLUSTER", "GETKEYSINSLOT", slot, 1000);
    if (keys.length > 0)
      await from.send(
        "MIGRATE",
        "127.0.0.1",
        to.port,
        "",
        0,
        30_000,
        "AUTH",
        PASSWORD,
        "KEYS",
        ...keys,
      );
    await between();
    // The new owner must know every epoch, or its claim to the slot could lose to the old one.
    await untilAgreed(nodes);
    for (const node of new Set([to, from, ...nodes])) await setSlot(node, "NODE", to.id);
    await between();
  }

  return {
    ...{ url: first.url, nodes, ownerOf, moveSlotOf },
    async remove() {
      for (const { client } of nodes) client.destroy();
      await Promise.all(nodes.map((node) => node.remove()));
    },
  };
}
