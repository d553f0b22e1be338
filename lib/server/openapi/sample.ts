import { EXAMPLE_CODE } from "../../api/common";
import type { Game } from "../../games/game";
import type { Dealer } from "../../games/questions/dealing";
import { numberedSeed, pick, seededRandom } from "../../games/random";
import { decide, type Command } from "../../rooms/commands";
import { dueEvent, nextDue } from "../../rooms/due";
import type { Draft, Person, RoomEvent } from "../../rooms/events";
import { applyEvent, foldLog } from "../../rooms/fold";
import { roomOpening, type Entropy } from "../../rooms/opening";
import { isFinished, matchInPlay, type Room } from "../../rooms/room";
import { rulesOf } from "../../rooms/rules";
import type { RoomView } from "../../rooms/view";
import { viewRoom } from "../../rooms/view-room";

type Action = { type: string };

/** A view on seat 0's turn, and the first action of each shape that any seat was offered. */
export type Sample = { view: RoomView; actions: Action[] };

const BEGAN_AT = Date.UTC(2026, 0, 1, 12);
const THINKING_MS = 1500;
/** Which of seat 0's turns is shown: late enough that there is something to see, and still short. */
const SHOWN_TURN = 4;
const SHOWN_LEGAL = 3;
/** Enough steps for every kind of action to come up. It also stops a game that never ends. */
const MOST_STEPS = 60;

/** Plays a match at random from a fixed seed, so that the examples never go out of date. */
export function sampleOf(game: Game, deal: Dealer): Sample {
  const sample = new SampleMatch(game, deal);
  const random = seededRandom(numberedSeed(1));
  const turns: Room[] = [];
  const actions = new Map<string, Action>();
  for (let step = 0; step < MOST_STEPS && !isFinished(sample.room); step++) {
    const match = matchInPlay(sample.room);
    const [seat] = match ? game.toAct(match.state) : [];
    if (!match || seat === undefined) {
      sample.wait();
      continue;
    }
    if (seat === 0) turns.push(sample.room);
    const legal = game.legal(match.state, seat);
    for (const action of legal) {
      const shape = [action.type, ...Object.keys(action)].join();
      if (!actions.has(shape)) actions.set(shape, action);
    }
    sample.send(seat, { type: "act", action: pick(legal, random) });
  }

  const room = turns.slice(0, SHOWN_TURN).at(-1) ?? sample.room;
  const view = viewRoom(room, {
    code: EXAMPLE_CODE,
    viewer: guestAt(0).id,
    locale: "en",
    now: room.at,
    legal: true,
    nameOf: (_, seat) => `Player ${seat + 1}`,
  });
  const legal = view.legal?.slice(0, SHOWN_LEGAL);
  return { view: { ...view, legal }, actions: [...actions.values()] };
}

function guestAt(seat: number): Person {
  return { kind: "guest", id: `guest-${seat}` };
}

/** A room of guests, with no store and no clock behind it. */
class SampleMatch {
  room: Room;
  private count = 0;
  private readonly entropy: Entropy = {
    id: () => `00000000-0000-4000-8000-${String(++this.count).padStart(12, "0")}`,
    seed: () => numberedSeed(++this.count),
  };

  constructor(
    game: Game,
    private readonly deal: Dealer,
  ) {
    const plan = { game, rules: rulesOf(game).parse({}), computers: [] };
    this.room = foldLog([game], [this.stamp(roomOpening(plan, guestAt(0)), BEGAN_AT)]);
    for (let seat = 1; seat < game.seats.min; seat++) this.send(seat, { type: "join" });
    this.send(0, { type: "start" });
  }

  send(seat: number, command: Command): void {
    const at = this.room.at + THINKING_MS;
    const decision = decide(this.room, guestAt(seat), command, at, this.entropy);
    if (!decision.ok) throw new Error(`A sample of ${this.room.game.id}: ${decision.reason}`);
    if (decision.value) this.room = applyEvent(this.room, this.stamp(decision.value, at));
  }

  /** Lets time pass until the next timer, or the next question to deal. */
  wait(): void {
    const due = nextDue(this.room, new Map());
    if (due) this.room = applyEvent(this.room, dueEvent(this.room, due, this.entropy, this.deal));
  }

  private stamp(draft: Draft, at: number): RoomEvent {
    return { ...draft, id: this.entropy.id(), at };
  }
}
