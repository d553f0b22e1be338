import type { Instant } from "../../games/game";
import { accept, refuse, type Result } from "../../games/result";
import { decide, type Command, type RoomRefusalReason } from "../../rooms/commands";
import { dueEvent, nextDue, outageWork, type Due } from "../../rooms/due";
import type { RoomEvent } from "../../rooms/events";
import { seatsToAct } from "../../rooms/match";
import type { Entropy } from "../../rooms/opening";
import { countingSince } from "../../rooms/outage";
import {
  closesAt,
  findKnown,
  findPerson,
  matchInPlay,
  type Members,
  type Room,
} from "../../rooms/room";
import { foundMove, type Found } from "../../rooms/search";
import type { Caller } from "../identity/tokens";
import type { Dealers } from "../questions/dealers";
import { isStorageFailure, storageFailure } from "../storage/failure";
import { pause, type Time } from "../time";
import type { CachedRoom } from "./cached-room";
import type { Outages } from "./outages";

/**
 * How many times a write may lose its number to an event that a lagging replica does not yet show.
 */
const MAX_STALE_READS = 6;
/** How old the list of outages may be while a countdown runs, and when one is about to run out. */
const OUTAGES_MAX_AGE_MS = { running: 30_000, runningOut: 1000 };
const RUNNING_OUT: readonly Due["type"][] = ["forfeited", "expired"];
/**
 * A request that the database failed counts as this much lost time, since its sender keeps
 * retrying.
 */
const RETRIED_WITHIN_MS = 5000;
/** Less time than this is not given back, so that many failing requests add few events to the log. */
const LEAST_GIVEN_BACK_MS = 1000;
const NOBODY: Members = new Map();

export type RoomRequest = {
  /** Null for a spectator, and for a read that must not count as being in the room. */
  caller: Caller | null;
  arrivedAt: Instant;
  order?: { command: Command; eventId: string };
  found?: Found;
  /** A player whose name has just changed. */
  renamed?: Caller;
  /** Someone has asked for this room, and the database could not say who. */
  isUnrecognised?: boolean;
};

export type Snapshot = {
  code: string;
  room: Room;
  members: Members;
  /** The room just after the command's own event, before any due work that followed from it. */
  effect: Room;
};

export type RoomResult = Result<Snapshot, RoomRefusalReason | "room-not-found">;

/**
 * Handles one request to a room. It appends the work that is due, then the caller's own event, then
 * any work that this made due. It decides from the cached room, and if another writer gets there
 * first, it reads the store and decides again.
 */
export class Transaction {
  private effect: Room | null = null;
  private membersRead = false;
  private staleReads = 0;
  private renameId: string | null = null;

  constructor(
    private readonly cached: CachedRoom,
    private readonly request: RoomRequest,
    private readonly sources: { entropy: Entropy; dealers: Dealers; time: Time; outages: Outages },
  ) {}

  /**
   * If the cache is not known to be `current`, a successful write or a new read confirms it before
   * any answer.
   */
  async run(current: boolean): Promise<RoomResult> {
    for (;;) {
      const { room } = this.cached;
      const next = room ? await this.next(room) : refuse("room-not-found");
      if ("ok" in next) {
        if (current) return next;
        await this.cached.refresh();
      } else if (room) {
        await this.write(room, next);
      }
      current = true;
    }
  }

  /** Returns the next event to write, or the answer once nothing is left to write. */
  private async next(room: Room): Promise<RoomEvent | RoomResult> {
    const { cached } = this;
    const { entropy } = this.sources;
    const { caller, arrivedAt, order, found } = this.request;
    if (arrivedAt >= closesAt(room)) {
      // A flag that fell before the room closed still ends its match, which is then recorded.
      return (await this.dueBy(room, closesAt(room), NOBODY)) ?? refuse("room-not-found");
    }
    const at = Math.max(arrivedAt, room.at);
    const me = findPerson(room, caller?.id ?? null);
    if (caller && me) await cached.touch(caller.id, { name: caller.name, seenAt: arrivedAt });
    if (order) this.effect ??= cached.roomAfter(order.eventId);

    const due = await this.dueBy(room, at, cached.members);
    if (due) return due;
    const resumed = this.request.isUnrecognised && awaitsSignedIn(room) && this.givingBack(room);
    if (resumed) return resumed;
    const asGuest = !me && findKnown(room, caller);
    if (caller && asGuest) {
      const { kind, id, name } = caller;
      await cached.addMember(id, { name, seenAt: arrivedAt });
      return { type: "signed-in", seat: asGuest.seat, player: { kind, id }, id: entropy.id(), at };
    }
    if (me && me.awaySince !== null) return { type: "back", seat: me.seat, id: entropy.id(), at };

    const renaming = await this.renaming(room, at);
    if (renaming) return renaming;

    const move = found && foundMove(room, found);
    if (move) return { ...move, id: entropy.id(), at };

    if (caller && order && !this.effect) {
      const decision = decide(room, caller, order.command, at, entropy);
      if (!decision.ok) return decision;
      if (decision.value) {
        // The name goes in first, so that whoever reads the event can read it too.
        if (!me) await cached.addMember(caller.id, { name: caller.name, seenAt: arrivedAt });
        return { ...decision.value, id: order.eventId, at };
      }
    }
    return accept({
      code: cached.code,
      room,
      members: cached.members,
      effect: this.effect ?? room,
    });
  }

  /** Names are not in the log. A `signed-in` event for the same player makes every instance read them again. */
  private async renaming(room: Room, at: Instant): Promise<RoomEvent | null> {
    const { renamed } = this.request;
    const person = renamed && findKnown(room, renamed);
    if (!renamed || !person) return null;
    const id = (this.renameId ??= this.sources.entropy.id());
    if (this.cached.roomAfter(id)) return null;
    await this.cached.rename(person.player.id, renamed.name);
    return { type: "signed-in", seat: person.seat, player: person.player, id, at };
  }

  private async dueBy(room: Room, at: Instant, members: Members): Promise<RoomEvent | null> {
    const { entropy, dealers, outages } = this.sources;
    const dueNow = (): Due | null => {
      const due = nextDue(room, members, outages.known);
      return due && due.at <= at ? due : null;
    };
    const isCounting = countingSince(room) !== null;
    await outages.sync(isCounting ? OUTAGES_MAX_AGE_MS.running : Infinity);
    let due = dueNow();
    if (due && RUNNING_OUT.includes(due.type)) {
      await outages.sync(OUTAGES_MAX_AGE_MS.runningOut);
      due = dueNow();
    }
    if (!due) return null;
    if (due.type === "dealt" && room.match) {
      const deal = await dealers.of(room.match).catch(async (error: unknown) => {
        // Give the time back, or the question would be stamped before the failure and be over when
        // it appears.
        const resumed = isStorageFailure(error) && this.givingBack(room);
        if (resumed) await this.write(room, resumed);
        throw error;
      });
      return dueEvent(room, due, entropy, deal);
    }
    if (due.type !== "away" || this.membersRead) return dueEvent(room, due, entropy);
    // Before marking someone away, check the store: they may have been calling another instance.
    await this.cached.readMembers(room);
    this.membersRead = true;
    return this.dueBy(room, at, members);
  }

  /** An event that gives time back, for a failure of the database that holds up only this room. */
  private givingBack(room: Room): RoomEvent | null {
    const { arrivedAt } = this.request;
    const { entropy, time } = this.sources;
    const [due] = outageWork(room, [{ from: arrivedAt - RETRIED_WITHIN_MS, until: time.now() }]);
    return due && time.now() - due.at >= LEAST_GIVEN_BACK_MS ? dueEvent(room, due, entropy) : null;
  }

  private async write(room: Room, event: RoomEvent): Promise<void> {
    if (await this.cached.append(room, event)) return;
    await this.cached.refresh();
    if (this.cached.version !== room.version) return;
    if (++this.staleReads > MAX_STALE_READS) throw storageFailure("The room store", "stale reads");
    await pause(this.sources.time, 5 * 2 ** this.staleReads);
  }
}

/** Whether it is the turn of an account or a bot. A guest is recognised without the database. */
function awaitsSignedIn(room: Room): boolean {
  const match = matchInPlay(room);
  const kinds = match ? seatsToAct(match).map((seat) => match.players[seat]?.kind) : [];
  return kinds.includes("account") || kinds.includes("bot");
}
