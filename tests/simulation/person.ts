import { AWAY_AFTER_MS } from "@/lib/rooms/room";
import { Client } from "./client";
import { command, makeMove, react } from "./moves";

const LOBBY_MS = 2000;

export const isInPlay = ({ phase }) => phase !== "waiting" && phase !== "finished";

/** A person who comes to the room of a `meeting`, and plays if they get a seat and watches if they do not. */
export class Person extends Client {
  private detoursLeft = 2;
  private moves = 0;

  constructor(
    world,
    name,
    readonly meeting,
  ) {
    super(world, name);
  }

  get view() {
    return this.views.get(this.meeting.code);
  }

  /** Whether this person has seen the end of the last match. */
  get isDone() {
    const room = this.world.ledger.rooms.get(this.meeting.code);
    const { view } = this;
    if (!view || isInPlay(view) || view.version < room.lastProgress) return false;
    return room.matches.length >= this.meeting.matches;
  }

  async play() {
    const { world } = this;
    const cameAt = world.scheduler.now;
    for (;;) {
      const { view } = this;
      const request = view && this.token && this.nextRequest(view, world.scheduler.now - cameAt);
      const reply = await (request || this.poll(view));
      // A refusal may come from a view that is out of date.
      if (request && reply?.status >= 400) await this.poll(null);
      await world.scheduler.sleep(world.between(1, reply?.status < 400 ? 150 : 1000));
    }
  }

  private poll(view) {
    const { world, meeting } = this;
    const longest = view?.phase === "waiting" && !this.isDone ? 2 : 25;
    const [since, wait] = [view?.version, view && world.chance(0.9) ? longest : 0];
    const url = `/api/room/state?code=${meeting.code}&legal=1&since=${since ?? ""}&wait=${wait}`;
    return this.ask(url, null, { since, wait });
  }

  private nextRequest(view, hereMs) {
    const { world, meeting } = this;
    const wantsMore = world.ledger.rooms.get(view.code).matches.length < meeting.matches;
    if (view.seat === null) {
      const hasRoom = view.phase === "waiting" && view.players.includes(null);
      return wantsMore && hasRoom && !view.challenge && command(this, "room/join", view);
    }
    if (!world.faults.areOff && world.chance(0.06)) return react(this, view);
    if (isInPlay(view)) return view.toAct.includes(view.seat) && this.takeTurn(view);
    if (!wantsMore) return null;
    if (view.phase === "waiting") return this.inLobby(view, hereMs);
    return !view.players[view.seat].wantsRematch && command(this, "room/rematch", view);
  }

  private inLobby(view, hereMs) {
    const { world } = this;
    if (view.challenge?.declined === null) return null;
    if (world.chance(0.15) && this.detoursLeft-- > 0) {
      const seat = world.between(0, view.players.length - 1);
      const route = world.pick(["move", "shuffle", "leave"]);
      return command(
        this,
        `room/${route}`,
        view,
        { move: { seat }, shuffle: {}, leave: { step: view.step } }[route],
      );
    }
    if (view.host !== view.seat || hereMs < LOBBY_MS) return null;
    const isEnough = view.players.filter(Boolean).length >= view.minPlayers;
    if (isEnough) return command(this, "room/start", view);
    return command(this, "room/fill", view, { computer: "easy" });
  }

  private async takeTurn(view) {
    const { world, meeting } = this;
    const { step } = view;
    if (++this.moves > meeting.resignAfter || world.chance(0.004)) {
      // After someone has gone, the others may never get their rematch.
      meeting.matches = 0;
      if (world.chance(0.5)) return command(this, "room/leave", view, { step });
      return command(this, "room/act", view, { action: { type: "resign" }, step });
    }
    if (world.chance(0.01) && this.detoursLeft-- > 0)
      await world.scheduler.sleep(AWAY_AFTER_MS + 9000);
    if (world.faults.fires("client sends a burst", this.name)) return this.burst(view);
    return makeMove(this, view);
  }

  /** Several requests at once to one instance, where they may share a write. Most of the moves are refused. */
  private async burst(view) {
    const sends = [makeMove, react, makeMove, makeMove];
    this.sticksTo = this.world.between(0, this.world.instances.length - 1);
    const [reply] = await Promise.all(sends.map((send) => send(this, view)));
    this.sticksTo = null;
    return reply;
  }
}
