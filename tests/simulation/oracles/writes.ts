const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

/** These commands succeed without a new event if already done, so any one of these events will do. */
const EVENTS_OF = {
  "room/join": ["opened", "seated"],
  "room/rematch": ["rematch-asked"],
  "room/leave": ["unseated", "left", "handed-over"],
  "challenge/accept": ["seated"],
  resign: ["forfeited", "left", "handed-over"],
};

/**
 * Checks that every acknowledged write is stored, and none twice. It identifies a write by who did
 * what in which match, and never by an event's id, which is the very thing that the server relies
 * on.
 */
export class Writes {
  private tallies = new Map();
  private storedEvents = new Set();
  private acknowledgedOnes = new Set();

  constructor(private world) {}

  get total() {
    return this.acknowledgedOnes.size;
  }

  attempted(write) {
    this.tallyOf(write).attempted++;
  }

  /** Called as the server answers, by when the write must be stored. */
  acknowledged(write) {
    if (this.acknowledgedOnes.has(write)) return;
    this.acknowledgedOnes.add(write);
    const tally = this.tallyOf(write);
    if (++tally.acknowledged > tally.stored)
      this.world.fail("kept", `Acknowledged, and not stored: ${tally.key}`);
  }

  checkStored({ client, url, body }) {
    const what = body?.action?.type ?? /^\/api\/([^?]*)/.exec(url)[1];
    const isStored = (type) => this.storedEvents.has(`${body.code} ${client.id} ${type}`);
    if (EVENTS_OF[what]?.some(isStored) === false)
      this.world.fail("kept", `Acknowledged, and not stored: ${client.name}'s ${what}`);
  }

  stored({ room, event, by }) {
    const { code, matches } = room;
    const { type, action, reaction, host, player } = event;
    this.storedEvents.add(
      `${code} ${(host ?? player)?.id ?? by} ${player === null ? "unseated" : type}`,
    );
    if (type === "reacted") this.count({ code, by, reaction });
    if (type === "acted" && by !== "computer")
      this.count({ code, by, matchId: matches.at(-1).matchId, action });
    // Only the requests that open a room with an id promise to open just one.
    if (type === "opened" && this.tallyOf({ opens: true, by: host.id }).attempted > 0)
      this.count({ opens: true, by: host.id });
  }

  private count(write) {
    const tally = this.tallyOf(write);
    if (++tally.stored > tally.attempted)
      this.world.fail("once", `Done ${tally.attempted}, stored ${tally.stored}: ${tally.key}`);
  }

  private tallyOf(write) {
    const key = JSON.stringify(write, sorted);
    if (!this.tallies.has(key))
      this.tallies.set(key, { key, attempted: 0, acknowledged: 0, stored: 0 });
    return this.tallies.get(key);
  }
}
