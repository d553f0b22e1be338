import { storageFailure } from "@/lib/server/storage/failure";
import { isRead, MemoryRedis } from "./redis";

const LONGEST_LAG_MS = 3000;

/** A primary, a replica that lags behind it, and their subscribers. */
export class Store {
  primary = new MemoryRedis((channel, message) => this.publish(channel, message));
  private replica = new MemoryRedis();
  private unreplicated = [];
  private subscriptions = new Set();
  private lagMs;

  constructor(private world) {
    this.lagMs = world.between(20, LONGEST_LAG_MS * world.random());
  }

  /** A `RedisConnection` for that instance. */
  connect(instance) {
    const { faults, groups } = this.world;
    const subjectOf = ([[name, key]]) => `${name} ${key}`;
    const send = (commands) => {
      const [subject, writes] = [subjectOf(commands), !commands.every(isRead)];
      return instance.call("store", subject, () => ({
        wrote: writes,
        value: writes ? this.write(instance, commands) : this.read(commands, subject),
      }));
    };
    const run = async (command) => (await send([command]))[0];
    return {
      name: "simulated Redis",
      run,
      pipeline: async (commands) => {
        // As when a cluster redirects some of them: each goes its own way, and may fail alone.
        if (faults.fires("pipeline scattered", subjectOf(commands)))
          return Promise.all(commands.map(run));
        if (!faults.fires("pipeline cut short", subjectOf(commands))) return send(commands);
        const arrived = commands.slice(0, this.world.between(1, commands.length - 1));
        await send(arrived);
        groups.cutShort(arrived);
        throw storageFailure("store", "the connection broke");
      },
      transaction: (commands) => {
        if (new Set(commands.map(([, key]) => key)).size > 1)
          this.world.fail("no-error", `A cluster refuses a transaction on two keys: ${commands}`);
        return send(commands);
      },
      subscribe: (channel, listener) => this.subscribe({ instance, channel, listener }),
      close: async () => undefined,
    };
  }

  private write(instance, commands) {
    const { now } = this.world.scheduler;
    this.unreplicated.push({ commands, at: now });
    const replies = commands.map((command) => this.primary.run(command, now));
    this.world.groups.written(commands, replies);
    this.world.onWrite(instance, commands);
    return replies;
  }

  /** The replica may lack even what the reader itself has just written. */
  private read(commands, subject) {
    const { faults, scheduler } = this.world;
    const answer = (redis) => commands.map((command) => redis.run(command, scheduler.now));
    const fresh = answer(this.primary);
    if (!faults.tries("stale read")) return fresh;
    while (this.unreplicated[0]?.at <= scheduler.now - this.lagMs) {
      const { commands, at } = this.unreplicated.shift();
      for (const command of commands) this.replica.run(command, at);
    }
    const stale = answer(this.replica);
    if (String(stale) !== String(fresh)) faults.count("stale read", subject);
    return stale;
  }

  private async subscribe(subscription) {
    const { instance, channel } = subscription;
    await new Promise((resolve) => instance.time.after(this.world.between(1, 20), resolve));
    if (this.world.faults.fires("subscription refused", channel)) return null;
    this.subscriptions.add(subscription);
    return () => void this.subscriptions.delete(subscription);
  }

  private publish(published, message) {
    const { faults } = this.world;
    for (const subscription of this.subscriptions) {
      const { instance, channel, listener } = subscription;
      if (channel !== published || !instance.isUp) continue;
      const subject = `${channel} ${message} to ${instance.name}`;
      if (faults.fires("subscription cut", subject)) {
        this.subscriptions.delete(subscription);
        // A socket says that it has closed, and Upstash's stream does not.
        if (this.world.chance(0.5)) instance.time.after(1, () => listener.lost());
        continue;
      }
      faults.carry("wake-up", subject, () => {
        if (instance.isUp && this.subscriptions.has(subscription)) listener.heard(Number(message));
      });
    }
    return 0;
  }
}
