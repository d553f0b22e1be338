import { expect } from "vitest";
import { fleet } from "@/lib/games/fleet";
import { decide } from "@/lib/rooms/commands";
import { dueEvent, nextDue } from "@/lib/rooms/due";
import { applyEvent, foldLog } from "@/lib/rooms/fold";
import { roomOpening } from "@/lib/rooms/opening";
import { rulesOf } from "@/lib/rooms/rules";
import { foundMove, searchIn } from "@/lib/rooms/search";
import { viewRoom } from "@/lib/rooms/view-room";
import { countedEntropy } from "./entropy";
import { EAST, place, WEST } from "./fleets";
import { dealToy } from "./questions";
import { think } from "./search-pools";
import { NOON } from "./time";

const guest = (id) => ({ kind: "guest", id });

export function wireView(room, viewer, now) {
  const nameOf = (player) => player.id ?? player.level;
  return viewRoom(room, { code: "TABLE", viewer, locale: "en", now, legal: true, nameOf });
}

/** A room with no store behind it. "ana" opens it; nobody goes away unless they `fallSilent`. */
export class TestRoom {
  now = NOON;
  log = [];
  private silent = new Map();
  private outages = [];

  constructor({ game = fleet, rules = {}, computers = [], series = 0, deal = dealToy } = {}) {
    this.deal = deal;
    this.entropy = countedEntropy(series);
    const plan = { game, rules: rulesOf(game).parse(rules), computers };
    this.log.push({ ...roomOpening(plan, guest("ana")), id: this.entropy.id(), at: this.now });
    this.room = foldLog([game], this.log);
    this.pass(0);
  }

  /** Sends a command, and returns the reason for its refusal, or null. */
  ask(who, command) {
    this.silent.delete(who);
    const decision = decide(this.room, guest(who), command, this.now, this.entropy);
    if (!decision.ok) return decision.reason;
    if (decision.value) this.append({ ...decision.value, id: this.entropy.id(), at: this.now });
    this.pass(0);
    return null;
  }

  send(who, type, details = {}) {
    expect(this.ask(who, { type, ...details })).toBeNull();
    return this;
  }

  play(who, ...actions) {
    for (const action of actions) this.send(who, "act", { action });
    return this;
  }

  refusal(who, action, step) {
    return this.ask(who, { type: "act", action, step });
  }

  fallSilent(who) {
    this.silent.set(who, { name: who, seenAt: this.now });
    return this;
  }

  /** The site takes no move for that long. */
  goDown(ms) {
    this.outages.push({ from: this.now, until: this.now + ms });
    return this.pass(ms);
  }

  pass(ms) {
    this.now += ms;
    for (;;) {
      const due = nextDue(this.room, this.silent, this.outages);
      const search = searchIn(this.room);
      if (due && due.at <= this.now) this.append(dueEvent(this.room, due, this.entropy, this.deal));
      else if (search && search.notBefore <= this.now) {
        const move = foundMove(this.room, { key: search.key, action: think(search.task()) });
        this.append({
          ...move,
          id: this.entropy.id(),
          at: Math.max(search.notBefore, this.room.at),
        });
      } else return this;
    }
  }

  view(who = null) {
    return wireView(this.room, who, this.now);
  }

  private append(event) {
    this.room = applyEvent(this.room, event);
    this.log.push(event);
  }
}

/** Ana in the west and Bea in the east, with Ana to fire. */
export function battleRoom(rules = {}) {
  return new TestRoom({ rules })
    .send("bea", "join")
    .play("ana", place(WEST))
    .play("bea", place(EAST));
}
