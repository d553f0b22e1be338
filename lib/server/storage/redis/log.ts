// A room's log in its hash. Each write is one field, `e:N`, where N is the number of its first
// event. The field holds one event, or a list of them. So one `HSETNX` stores a whole group or none
// of it, and settles every race. There are no scripts, since on Upstash they lock the whole database.
import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Instant } from "../../../games/game";
import { LOG_FORMAT, roomEvent, type RoomEvent } from "../../../rooms/events";
import { HOUR_MS } from "../../time";
import { ROOM_KEPT_MS } from "../contract";
import { keyOf, type RedisCommand, type RedisConnection } from "./connection";

const READ_AHEAD = 16;
const REMEMBERED_ROOMS = 10_000;
/** A room's expiry is renewed this often while it is played in, and not at every move. */
const RENEW_EVERY_MS = HOUR_MS;

const field = z.string().nullable();
export const fields = z.array(field);

/** A field's value, if the hash has that field. */
export type Text = string | null | undefined;

/** The events of one write, and the number of the first. */
type Group = { first: number; events: RoomEvent[] };

type Found = { groups: Group[]; values: Text[] };

/** What this instance last saw of a log. It only saves commands: a wrong hint costs a whole read. */
type Hint = { first: number; last: number; renewedAt: Instant };

/** `taken`: another write has that number. `no-room`: Redis has lost the room, or never had it. */
export type Written = "written" | "taken" | "after-gap" | "no-room";

export function roomKey(code: string): string {
  return keyOf("room", code);
}

/** Gives the key an expiry if it has none, as when a write has just created it. */
export function ensureExpiry(code: string): RedisCommand {
  return ["PEXPIRE", roomKey(code), ROOM_KEPT_MS, "NX"];
}

export class RedisLogs {
  private readonly hints = new LRUCache<string, Hint>({ max: REMEMBERED_ROOMS });

  constructor(private readonly redis: RedisConnection) {}

  async open(code: string, event: RoomEvent): Promise<boolean> {
    const key = roomKey(code);
    const [written] = await this.redis.transaction([
      ["HSETNX", key, "e:1", JSON.stringify(event)],
      ["HSETNX", key, "meta", JSON.stringify({ format: LOG_FORMAT, openedAt: event.at })],
      ensureExpiry(code),
      ["PEXPIRE", key, ROOM_KEPT_MS, "GT"],
    ]);
    if (written === 1) this.hints.set(code, { first: 1, last: 1, renewedAt: event.at });
    return written === 1;
  }

  /** Returns the events from that number, and the values of any `others` of the hash's fields. */
  async read(
    code: string,
    from: number,
    others: string[],
  ): Promise<{ events: RoomEvent[]; values: Text[] }> {
    let found =
      from <= 1
        ? wholeHash(await this.redis.run(["HGETALL", roomKey(code)]), others)
        : await this.readAhead(code, this.startOfGroup(code, from), READ_AHEAD, others);
    // The event may be inside a group, or on the primary and not yet on the replica that answered.
    if (numberAfter(found.groups) <= from) found = await this.readOnPrimary(code, others);
    const { groups, values } = found;
    const last = groups.at(-1);
    if (last) this.remember(code, last.first, last.events.length);
    const events = groups.flatMap(({ first, events }) => events.slice(Math.max(from - first, 0)));
    return { events, values };
  }

  /** With `keepForMs`, the room is kept at least that long. */
  async append(
    code: string,
    number: number,
    events: readonly RoomEvent[],
    keepForMs?: number,
  ): Promise<Written> {
    const key = roomKey(code);
    const at = events.at(-1)?.at ?? 0;
    const isStale = at - (this.hints.get(code)?.renewedAt ?? -Infinity) >= RENEW_EVERY_MS;
    const renewFor = keepForMs ?? (isStale ? ROOM_KEPT_MS : null);
    const renewal: RedisCommand[] = renewFor ? [["PEXPIRE", key, renewFor, "GT"]] : [];
    const previous = this.startOfGroup(code, number - 1);
    const replies = await this.redis.pipeline([
      ...renewal,
      ["HGET", key, `e:${previous}`],
      ["HSETNX", key, `e:${number}`, JSON.stringify(events.length === 1 ? events[0] : events)],
      ["PUBLISH", key, number + events.length - 1],
    ]);
    const [before, written] = replies.slice(renewal.length);

    if (previous + valuesIn(field.parse(before)).length !== number) {
      const { groups } = await this.readOnPrimary(code);
      if (!groups.some(({ first, events }) => first + events.length === number)) {
        // Redis has lost what the writer had read, so these events must not stand after the gap.
        await this.redis.run(["HDEL", key, `e:${number}`]);
        return groups.length > 0 ? "after-gap" : "no-room";
      }
    }
    if (written !== 1) return "taken";
    this.remember(code, number, events.length, renewFor ? at : undefined);
    return "written";
  }

  private async readAhead(
    code: string,
    from: number,
    count: number,
    others: string[],
  ): Promise<Found> {
    const names = Array.from({ length: count }, (_, offset) => `e:${from + offset}`);
    const texts = fields.parse(await this.redis.run(["HMGET", roomKey(code), ...names, ...others]));
    const values = texts.splice(count);
    const groups = groupsFrom(from, (number) => texts[number - from]);
    const next = numberAfter(groups);
    if (next < from + count) return { groups, values };
    const later = await this.readAhead(code, next, count * 4, []);
    return { groups: [...groups, ...later.groups], values };
  }

  /** A transaction with a write in it goes to the primary. */
  private async readOnPrimary(code: string, others: string[] = []): Promise<Found> {
    const [hash] = await this.redis.transaction([["HGETALL", roomKey(code)], ensureExpiry(code)]);
    return wholeHash(hash, others);
  }

  /** The number under which that event is probably stored. */
  private startOfGroup(code: string, number: number): number {
    const hint = this.hints.get(code);
    return hint && hint.first <= number && number <= hint.last ? hint.first : number;
  }

  private remember(code: string, first: number, length: number, renewedAt?: Instant): void {
    renewedAt ??= this.hints.get(code)?.renewedAt ?? -Infinity;
    this.hints.set(code, { first, last: first + length - 1, renewedAt });
  }
}

function valuesIn(text: Text): unknown[] {
  return text ? [JSON.parse(text)].flat() : [];
}

/** Follows the groups from that number, up to the first that is missing. */
function groupsFrom(from: number, textAt: (number: number) => Text): Group[] {
  const groups: Group[] = [];
  for (let first = from; ; first = numberAfter(groups)) {
    const events = valuesIn(textAt(first)).map((value) => roomEvent.parse(value));
    if (events.length === 0) return groups;
    groups.push({ first, events });
  }
}

function wholeHash(reply: unknown, others: string[]): Found {
  const flat = z.array(z.string()).parse(reply);
  const hash = new Map<string | undefined, string>();
  flat.forEach((value, index) => index % 2 === 1 && hash.set(flat[index - 1], value));
  const groups = groupsFrom(1, (number) => hash.get(`e:${number}`));
  return { groups, values: others.map((name) => hash.get(name)) };
}

/** The number that follows the last of these groups, or 0 if there are none. */
function numberAfter(groups: readonly Group[]): number {
  const last = groups.at(-1);
  return last ? last.first + last.events.length : 0;
}
