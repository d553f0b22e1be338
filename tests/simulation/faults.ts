/** Each fault, and the greatest chance that it has at each occasion for it. */
export const FAULTS = {
  "client request dropped": 0.08,
  "client request doubled": 0.2,
  "client request reordered": 0.15,
  "client reply dropped": 0.1,
  "client reply doubled": 0.1,
  "client reply reordered": 0.1,
  "client sends a burst": 0.6,
  "store request dropped": 0.03,
  "store request doubled": 0.1,
  "store request reordered": 0.08,
  "store reply dropped": 0.03,
  "store reply reordered": 0.08,
  "pipeline cut short": 0.1,
  "pipeline scattered": 0.3,
  "database request dropped": 0.15,
  "database reply dropped": 0.25,
  "wake-up dropped": 0.4,
  "wake-up doubled": 0.2,
  "wake-up reordered": 0.2,
  "subscription refused": 0.5,
  "subscription cut": 0.1,
  "stale read": 0.6,
  "crash after a write": 0.06,
  "crash before a reply": 0.02,
  "search failed": 0.5,
  "clock skewed": 1,
  "clock stepped": 0.03,
};

/** A run has only some of the faults, since one that is always on can hide another's effect. */
const SHARE_ON = 0.6;
/** These have so few occasions that every run has them. */
const RARE = ["search failed"];
const LONGEST_DELAY_MS = 5000;

export class Faults {
  fired = {};
  areOff = false;
  private chances = new Map();
  private channels = new Map();

  constructor(private world) {
    for (const [fault, most] of Object.entries(FAULTS)) {
      if (RARE.includes(fault) || world.chance(SHARE_ON))
        this.chances.set(fault, most * (0.25 + 0.75 * world.random()));
    }
  }

  /** For a fault that may come to nothing, and is counted only if it does not. */
  tries(fault) {
    return !this.areOff && this.chances.has(fault) && this.world.chance(this.chances.get(fault));
  }

  count(fault, subject) {
    this.fired[fault] = (this.fired[fault] ?? 0) + 1;
    this.world.log("fault", () => `${fault}: ${subject}`);
  }

  fires(fault, subject) {
    const fires = this.tries(fault);
    if (fires) this.count(fault, subject);
    return fires;
  }

  /** Delivers one message, perhaps late or twice. Returns false if it is dropped. */
  carry(kind, subject, deliver) {
    const { world } = this;
    if (this.fires(`${kind} dropped`, subject)) return false;
    if (!this.channels.has(kind)) this.channels.set(kind, { sent: 0, arrived: 0 });
    const channel = this.channels.get(kind);
    const number = ++channel.sent;
    const delay = (isLate) => world.between(1, isLate ? LONGEST_DELAY_MS * world.random() : 12);

    const isLate = this.tries(`${kind} reordered`);
    world.scheduler.after(delay(isLate), () => {
      if (isLate && channel.arrived > number) this.count(`${kind} reordered`, subject);
      channel.arrived = Math.max(channel.arrived, number);
      return deliver();
    });
    if (this.tries(`${kind} doubled`)) {
      world.scheduler.after(delay(world.chance(0.5)), () => {
        this.count(`${kind} doubled`, subject);
        return deliver();
      });
    }
    return true;
  }
}
