import { TestRoom } from "../support/test-room";

const NAMES = ["ana", "bea", "carla", "dani"];

/** A quiz in play between the first of `NAMES`, with no pause at a reveal unless the rules have one. */
export class QuizRoom extends TestRoom {
  constructor(game, rules = {}, seats = game.seats.min) {
    super({ game, rules: { revealSeconds: 0, ...rules, autoStart: false } });
    for (const name of NAMES.slice(1, seats)) this.send(name, "join");
    this.send("ana", "start");
  }

  /** True is the right option, false the wrong one, and a number is a guess. */
  answer(who, reply) {
    if (typeof reply === "number") return this.play(who, { type: "answer", value: reply });
    const { options, right } = this.log.findLast(({ type }) => type === "dealt").question;
    return this.play(who, { type: "answer", optionId: options[reply ? right : 1 - right].id });
  }

  /** A whole round, with a reply for each seat. Null is none, and the time runs out. */
  round(...replies) {
    replies.forEach((reply, seat) => reply !== null && this.answer(NAMES[seat], reply));
    return replies.includes(null) ? this.pass(this.view().deadline - this.now) : this;
  }

  /** By seat. */
  standings(field) {
    return this.view().state.standings.map((standing) => standing[field]);
  }

  /** By seat, in the last round that closed. */
  marks(field) {
    return this.view()
      .state.reveals.at(-1)
      .marks.map((mark) => mark[field]);
  }
}
