import { HOUR } from "../../support/time";

const ROOM_KEY = "sobremesa:room:";
const NOT_PROGRESS = ["away", "back", "reacted"];

const idOf = (player) => player && (player.id ?? "computer");

/**
 * Each room's log as the primary stores it, and who sits where after each event. It reads the raw
 * hash and keeps the seats by rules of its own, so it shares no code with what it checks.
 */
export class Ledger {
  rooms = new Map();

  constructor(private world) {}

  /** Reads the events that those Redis commands added, and returns them. */
  catchUp(commands) {
    const key = commands.find(([, key]) => key?.startsWith(ROOM_KEY))?.[1];
    const hash = this.world.store.primary.values.get(key);
    if (!hash?.has("e:1")) return [];
    const code = key.slice(ROOM_KEY.length);
    if (!this.rooms.has(code)) {
      this.rooms.set(code, {
        code,
        hash,
        texts: new Map(),
        log: [],
        seats: [],
        left: new Set(),
        matches: [],
      });
    }
    const room = this.rooms.get(code);
    const added = [];
    for (let field; hash.has((field = `e:${room.log.length + 1}`));) {
      room.texts.set(field, hash.get(field));
      const group = [JSON.parse(hash.get(field))].flat();
      added.push(...group.map((event) => this.add(room, event)));
    }
    return added;
  }

  checkView(viewer, { code, version, seat }) {
    const room = this.rooms.get(code);
    const seats = room?.seats[version - 1];
    if (!seats)
      return this.fail("kept", { code }, `version ${version} was shown, and is not stored`);
    const own = viewer.id === null ? -1 : seats.indexOf(viewer.id);
    if (own === (seat ?? -1)) return;
    this.fail(
      "seat",
      room,
      `${viewer.name} is told seat ${seat} at version ${version}, not ${own}`,
    );
  }

  checkUnchanged() {
    for (const room of this.rooms.values()) {
      for (const [field, text] of room.texts)
        if (room.hash.get(field) !== text) this.fail("kept", room, `${field} has changed`);
      const { primary } = this.world.store;
      if (primary.run(["PTTL", ROOM_KEY + room.code], this.world.scheduler.now) < 24 * HOUR)
        this.fail("kept", room, "the key has no expiry, or one before the room closes");
    }
  }

  private add(room, event) {
    const number = room.log.length + 1;
    if (event.at < room.log.at(-1)?.at)
      this.fail("time", room, `event ${number} goes back in time`);
    const before = room.seats.at(-1);
    room.log.push(event);
    room.seats.push(this.seatsAfter(room, before, event));
    if (!NOT_PROGRESS.includes(event.type)) room.lastProgress = number;
    if (event.type === "started") room.matches.push({ ...event, number, fleets: [] });
    if (event.action?.placements) room.matches.at(-1).fleets[event.seat] = event.action.placements;
    return { room, event, number, by: before?.[event.seat] };
  }

  private seatsAfter(room, seats, event) {
    const { type, seat } = event;
    if (type === "left") room.left.add(seats[seat]);
    if (type === "back" || type === "rematch-asked") room.left.delete(seats[seat]);
    if (type === "opened") return [event.host.id];
    if (type === "started") return this.closeRanks(room, seats, event.players.map(idOf));
    if (type === "rearranged")
      return event.order.map((from) => (room.left.has(seats[from]) ? null : seats[from]));
    if (type === "filled") return this.give(seats, event.seats, "computer");
    if (type === "handed-over") return this.give(seats, [seat], "computer");
    if (type !== "seated") return seats;

    const id = event.player?.id;
    if (id && seats[seat]) this.fail("seat", room, `${id} takes seat ${seat} from ${seats[seat]}`);
    if (id && seats.includes(id)) this.fail("seat", room, `${id} takes a second seat`);
    room.left.delete(id);
    return this.give(seats, [seat], idOf(event.player));
  }

  private closeRanks(room, seats, players) {
    const people = players.filter((id) => id !== "computer");
    if (String(seats.filter((id) => people.includes(id))) !== String(people))
      this.fail("seat", room, `a match starts with ${players}, but ${seats} were seated`);
    return players;
  }

  private give(seats, taken, id) {
    return Object.assign([...seats], ...taken.map((seat) => ({ [seat]: id })));
  }

  private fail(rule, { code }, message) {
    this.world.fail(rule, `In ${code}, ${message}`);
  }
}
