import type { Instant, Seat } from "../../games/game";
import { accept, refuse, type Result } from "../../games/result";
import { decide, type Command } from "../../rooms/commands";
import type { RoomRefusalReason } from "../../rooms/decision";
import { dueEvent, nextDue, outageWork, type Due } from "../../rooms/due";
import type { PlayerId, RoomEvent } from "../../rooms/events";
import { applyEvent, applyPlayed } from "../../rooms/fold";
import type { Entropy } from "../../rooms/opening";
import { countingSince } from "../../rooms/outage";
import {
  closesAt,
  findKnown,
  findPerson,
  findPresenter,
  matchInPlay,
  peopleIn,
  type Members,
  type Room,
} from "../../rooms/room";
import { foundMove, type Found } from "../../rooms/search";
import type { Caller } from "../identity/tokens";
import type { Dealers } from "../questions/dealers";
import { isStorageFailure, storageFailure } from "../storage/failure";
import { pause, type Time } from "../time";
import type { CachedRoom, Change, Snapshot } from "./cached-room";
import { distinctName, joiningName } from "./names";
import type { Outages } from "./outages";

/**
 * How many times a write may lose its number to an event that a lagging replica does not yet show.
 */
const MAX_STALE_READS = 6;
/** How old the list of outages may be while a countdown runs, and when one is about to run out. */
const OUTAGES_MAX_AGE_MS = { running: 30_000, runningOut: 1000 };
const RUNNING_OUT: readonly Due["type"][] = ["forfeited", "expired"];
/**
 * When the database fails a request, this much time before it is given back too. That covers the gap
 * since its client's last failed try.
 */
const RETRIED_WITHIN_MS = 5000;
/** Less time than this is not given back, so that many failing requests add few events to the log. */
const LEAST_GIVEN_BACK_MS = 1000;
/**
 * A room that was left alone can have hundreds of events due. They are written this many at a time, and
 * other rooms are served during each write.
 */
const DUE_EVENTS_AT_ONCE = 20;
const NOBODY: Members = new Map();

export type RoomRequest = {
  /** Null for a spectator, and for a read that must not count as being in the room. */
  caller: Caller | null;
  arrivedAt: Instant;
  /**
   * Whether the cached room is good enough to answer from. Otherwise a successful write, or a new read
   * of the store, confirms it before the request is answered.
   */
  trustsCache?: boolean;
  order?: { command: Command; eventId: string };
  found?: Found;
  /** A player whose name has just changed. */
  renamed?: { player: Caller; eventId: string };
  /** The caller's account or bot has been deleted, and its stored name is to be blanked. */
  erasesName?: boolean;
  /** Someone has asked for this room, and the database could not say who. */
  isUnrecognised?: boolean;
};

type RoomRefusal = RoomRefusalReason | "room-not-found";

export type RoomResult = Result<Snapshot, RoomRefusal>;

/** A refusal, or a way to get the room just after the request's own event. Null if it had no event. */
type Verdict = Result<(() => Room | null) | null, RoomRefusal>;

export type TransactionParts = { entropy: Entropy; dealers: Dealers; time: Time; outages: Outages };

/**
 * Handles the requests that are waiting at one room, in order. For each it adds the work that is due,
 * then the caller's own event, then any work that this made due. All those events go in one write.
 * They are decided from the cached room, so if another writer gets there first, it reads the store and
 * decides them all again.
 */
export class Transaction {
  /** The events that are decided and not yet stored. */
  private changes: Change[] = [];
  /** Those whose last-seen time is due to be stored. */
  private readonly seen = new Set<PlayerId>();
  private membersRead = false;
  private staleReads = 0;

  constructor(
    private readonly cached: CachedRoom,
    private readonly parts: TransactionParts,
  ) {}

  async run(requests: readonly RoomRequest[]): Promise<RoomResult[]> {
    for (let isConfirmed = requests.every(({ trustsCache }) => trustsCache); ; isConfirmed = true) {
      const verdicts = await this.decideAll(requests);
      if (verdicts && (this.changes.length > 0 ? await this.write() : isConfirmed)) {
        // These go together, so that a crowd waits for one round trip. They go last, because each
        // stores a name too, and only now is the cached one known to be current.
        if (this.seen.size > 0)
          await Promise.all([...this.seen].map((id) => this.cached.touch(id)));
        return verdicts.map((verdict) => this.resultOf(verdict));
      }
      if (this.changes.length > 0) await this.catchUp();
      else await this.cached.refresh();
    }
  }

  /** Null if a write had to be made on the way, and lost its race. */
  private async decideAll(requests: readonly RoomRequest[]): Promise<Verdict[] | null> {
    const verdicts: Verdict[] = [];
    for (const request of requests) {
      let verdict;
      while (!(verdict = await this.handle(request))) {
        if (!(await this.write())) return null;
        this.changes = [];
      }
      verdicts.push(verdict);
    }
    return verdicts;
  }

  /** The cached room with the events that have been decided since. */
  private get room(): Room | null {
    return this.changes.at(-1)?.after ?? this.cached.room;
  }

  /** Adds a request's events one by one. Null if it stopped for them to be written, with more to add. */
  private async handle(request: RoomRequest): Promise<Verdict | null> {
    const { cached } = this;
    const { entropy, outages } = this.parts;
    const { caller, arrivedAt, order } = request;
    if (caller && request.erasesName) await this.addMember(caller, arrivedAt);
    for (let room, dueEvents = 0; (room = this.room);) {
      // A flag that fell before the room closed still ends its match, which is then recorded.
      const isClosed = arrivedAt >= closesAt(room);
      const at = isClosed ? closesAt(room) : Math.max(arrivedAt, room.at);
      const me = findPerson(room, caller?.id ?? null);
      // Each `await` costs more than a check, so the usual request waits for none of these.
      const isMember = me !== null || findPresenter(room, caller) !== null;
      if (caller && isMember && !isClosed && cached.see(caller, arrivedAt)) {
        // Whoever reads that they are back must find them seen, or would mark them away again.
        if (me && me.awaySince !== null) await cached.touch(caller.id);
        else this.seen.add(caller.id);
      }
      const maxAgeMs = countingSince(room) === null ? Infinity : OUTAGES_MAX_AGE_MS.running;
      if (outages.needsSync(maxAgeMs)) await outages.sync(maxAgeMs);

      const mayBeAway = !isClosed && cached.nobodyAwayBefore(room, at) <= at;
      const due = nextDue(room, mayBeAway ? cached.members : NOBODY, outages.known);
      if (due && due.at <= at) {
        await this.addDue(room, due, request);
        if (++dueEvents === DUE_EVENTS_AT_ONCE) return null;
        continue;
      }
      if (isClosed) break;
      const former = caller && !me && findKnown(room, caller);
      if (former) {
        // A presenter has the last word on names, so signing in changes none in their room.
        const kept = room.terms.hasPresenter && cached.members.get(former.player.id)?.name;
        await this.addMember({ ...caller, name: kept || caller.name }, arrivedAt);
      }
      const { renamed } = request;
      if (renamed && !this.has(renamed.eventId)) await this.rename(room, renamed.player);
      const event = this.sideEvent(room, request, at);
      if (event) {
        this.add(room, event);
        continue;
      }

      if (!caller || !order) return accept(null);
      if (this.has(order.eventId)) return accept(this.roomAfter(order.eventId));
      const decision = decide(room, caller, order.command, at, entropy);
      if (!decision.ok) return decision;
      if (!decision.value) return accept(null);
      // The name goes in first, so that whoever reads the event can read it too.
      if (!isMember) {
        const name = joiningName(room, cached.members, caller.id, caller.name);
        await this.addMember({ ...caller, name }, arrivedAt);
      } else if (!me) await this.renameFor(room, order.command);
      const own = { id: order.eventId, at, ...decision.value };
      this.add(room, own, decision.played && applyPlayed(room, own, decision.played));
    }
    return refuse("room-not-found");
  }

  /** An event that a request brings with it, and that comes before its command. */
  private sideEvent(room: Room, request: RoomRequest, at: Instant): RoomEvent | null {
    const { entropy } = this.parts;
    const { caller, renamed, found, isUnrecognised } = request;
    const resumed = isUnrecognised && awaitsSignedIn(room) && this.givingBack(room, request);
    if (resumed) return resumed;

    const me = findKnown(room, caller);
    if (caller && me && me.player.id !== caller.id) {
      const player = { kind: caller.kind, id: caller.id };
      return { type: "signed-in", seat: me.seat, player, id: entropy.id(), at };
    }
    if (me && me.awaySince !== null) return { type: "back", seat: me.seat, id: entropy.id(), at };

    // Names are not in the log. This event for the same player makes every instance read them again.
    const person = renamed && !this.has(renamed.eventId) && findKnown(room, renamed.player);
    if (renamed && person && !room.terms.hasPresenter) {
      return {
        type: "signed-in",
        seat: person.seat,
        player: person.player,
        id: renamed.eventId,
        at,
      };
    }

    const move = found && foundMove(room, found);
    return move ? { ...move, id: entropy.id(), at } : null;
  }

  /** Adds the due work's event, unless it first has to read something that may change what is due. */
  private async addDue(room: Room, due: Due, request: RoomRequest): Promise<void> {
    const { entropy, dealers, outages } = this.parts;
    if (RUNNING_OUT.includes(due.type) && outages.needsSync(OUTAGES_MAX_AGE_MS.runningOut)) {
      await outages.sync(OUTAGES_MAX_AGE_MS.runningOut);
      const owed = outageWork(room, outages.known);
      if (owed && owed.at <= due.at) return;
    }
    if (due.type === "away" && !this.membersRead) {
      // Before marking someone away, check the store: they may have been calling another instance.
      await this.cached.readMembers(room);
      this.membersRead = true;
      return;
    }
    if (due.type !== "dealt" || !room.match) return this.add(room, dueEvent(room, due, entropy));

    const deal = await dealers.of(room.match).catch(async (error: unknown) => {
      // Give the time back, or the question would be stamped before the failure and be over when
      // it appears.
      const resumed = isStorageFailure(error) && this.givingBack(room, request);
      if (resumed) this.add(room, resumed);
      await this.write();
      throw error;
    });
    this.add(room, dueEvent(room, due, entropy, deal));
  }

  /** An event that gives time back, for a failure of the database that holds up only this room. */
  private givingBack(room: Room, { arrivedAt }: RoomRequest): RoomEvent | null {
    const { entropy, time } = this.parts;
    const due = outageWork(room, [{ from: arrivedAt - RETRIED_WITHIN_MS, until: time.now() }]);
    return due && time.now() - due.at >= LEAST_GIVEN_BACK_MS ? dueEvent(room, due, entropy) : null;
  }

  private addMember({ id, name }: Caller, seenAt: Instant): Promise<void> {
    return this.cached.addMember(id, { name, seenAt });
  }

  private async rename(room: Room, renamed: Caller): Promise<void> {
    const person = findKnown(room, renamed);
    if (!person || room.terms.hasPresenter) return;
    const { id } = person.player;
    await this.cached.rename(id, distinctName(room, this.cached.members, id, renamed.name));
  }

  /** Stores the name that a presenter's command gives a player. */
  private async renameFor(room: Room, command: Command): Promise<void> {
    if (command.type !== "rename" && command.type !== "assign") return;
    const { members } = this.cached;
    const idAt = (seat: Seat): PlayerId =>
      peopleIn(room).find((each) => each.seat === seat)?.player.id ?? "";
    const id = idAt(command.seat);
    if (command.type === "rename")
      return this.cached.rename(id, distinctName(room, members, id, command.name));
    const taken = command.to !== "presenter" && members.get(idAt(command.to));
    if (taken) await this.cached.rename(id, taken.name);
  }

  /** An event is applied before it is stored, so one that does not fit never is. */
  private add(before: Room, event: RoomEvent, after = applyEvent(before, event)): void {
    this.changes.push({ before, event, after });
  }

  private has(eventId: string): boolean {
    return this.cached.has(eventId) || this.changes.some(({ event }) => event.id === eventId);
  }

  /** For a retry this replays the log, so it is left until someone asks. */
  private roomAfter(eventId: string): () => Room | null {
    const change = this.changes.findLast(({ event }) => event.id === eventId);
    return () => change?.after ?? this.cached.roomAfter(eventId);
  }

  private write(): Promise<boolean> {
    return this.cached.append(this.changes);
  }

  /** After a lost race, reads the winner's events. A replica that lags may not show them at once. */
  private async catchUp(): Promise<void> {
    const { version } = this.cached;
    this.changes = [];
    await this.cached.refresh();
    if (this.cached.version !== version) return;
    if (++this.staleReads > MAX_STALE_READS) throw storageFailure("The room store", "stale reads");
    await pause(this.parts.time, 5 * 2 ** this.staleReads);
  }

  /** Every request that succeeds is given the room as the whole group left it. */
  private resultOf(verdict: Verdict): RoomResult {
    if (!verdict.ok) return verdict;
    const snapshot = this.cached.snapshot(verdict.value);
    return snapshot ? accept(snapshot) : refuse("room-not-found");
  }
}

/** Whether it is the turn of an account or a bot. A guest is recognised without the database. */
function awaitsSignedIn(room: Room): boolean {
  const match = matchInPlay(room);
  const kinds = match ? match.toAct.map((seat) => match.players[seat]?.kind) : [];
  return kinds.includes("account") || kinds.includes("bot");
}
