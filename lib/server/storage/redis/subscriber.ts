import { createClient } from "redis";
import type { Listener, Unsubscribe } from "../contract";

type Subscription = { channel: string; listener: Listener };

/**
 * One connection that listens to one server. It never connects or subscribes again by itself, as the
 * library would, because a listener must be told whenever it may have missed a message.
 */
export class Subscriber {
  private readonly client;
  private readonly connected: Promise<unknown>;
  private readonly subscriptions = new Set<Subscription>();

  /** In a cluster, channels are `sharded`: a message goes only to the server that has its slot. */
  constructor(
    url: string,
    private readonly sharded: boolean,
  ) {
    this.client = createClient({ url, RESP: 2, socket: { reconnectStrategy: false } })
      .on("error", () => this.close())
      .on("sharded-channel-moved", (channel) => this.moved(channel));
    this.connected = this.client.connect();
  }

  get isOpen(): boolean {
    return this.client.isOpen;
  }

  async subscribe(channel: string, listener: Listener): Promise<Unsubscribe> {
    const { client, sharded, subscriptions } = this;
    const hear = (message: string): void => listener.heard(Number(message));
    await this.connected;
    // It is listed first, since the slot may move before the reply has been handled.
    const subscription = { channel, listener };
    subscriptions.add(subscription);
    try {
      await (sharded ? client.sSubscribe(channel, hear) : client.subscribe(channel, hear));
    } catch (error) {
      subscriptions.delete(subscription);
      throw error;
    }
    if (!subscriptions.has(subscription)) throw "the subscription was lost";
    return () => {
      if (!subscriptions.delete(subscription)) return;
      const left = sharded ? client.sUnsubscribe(channel, hear) : client.unsubscribe(channel, hear);
      // After a failure the library would take the channel to be subscribed to still.
      left.catch(() => this.close());
    };
  }

  close(): void {
    if (this.client.isOpen) this.client.destroy();
    this.lose(() => true);
  }

  private moved(channel: string): void {
    const isMoved = (subscription: Subscription): boolean => subscription.channel === channel;
    if ([...this.subscriptions].some(isMoved)) return this.lose(isMoved);
    // The library mistook another channel's move for the reply to an unsubscription, and this is that
    // reply. There is no telling which channel has moved.
    this.close();
  }

  private lose(isLost: (subscription: Subscription) => boolean): void {
    for (const subscription of [...this.subscriptions].filter(isLost)) {
      this.subscriptions.delete(subscription);
      subscription.listener.lost();
    }
  }
}
