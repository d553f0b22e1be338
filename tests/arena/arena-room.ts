import { arena } from "@/lib/games/arena";
import { LANES } from "@/lib/games/arena/names";
import { optionOf } from "../support/questions";
import { TestRoom } from "../support/test-room";

/** By seat. Under `fight`, the first of each team has TOP, the second MID, the third BOTTOM. */
export const PEOPLE = ["ana", "bea", "carla", "dani", "eva", "fran"];
export const RIGHT = { right: true };
export const WRONG = { right: false };
export const armed = (answer) => ({ ...answer, ability: true });

const OTHERS = ["ember", "bastion", "sparky", "patch"];

export class ArenaRoom extends TestRoom {
  constructor(rules = {}, { series = 0, computers = [] } = {}) {
    super({ game: arena, rules: { revealSeconds: 0, ...rules }, series, computers });
    for (const who of PEOPLE.slice(1, 6 - computers.length)) this.send(who, "join");
  }

  /** Ana's and Dani's are given. */
  pickDuckies(blue = "ember", red = "bastion") {
    const duckies = [blue, red].flatMap((first) =>
      [first, ...OTHERS.filter((each) => each !== first)].slice(0, 3),
    );
    PEOPLE.forEach((who, seat) => this.play(who, { type: "duckie", duckie: duckies[seat] }));
    return this;
  }

  lock(people = PEOPLE) {
    for (const who of people)
      this.play(who, { type: "lane", lane: LANES[PEOPLE.indexOf(who) % 3] });
    return this;
  }

  duel(lane = "TOP", viewer = null) {
    return this.view(viewer).state.lanes[LANES.indexOf(lane)].duel;
  }

  health(lane) {
    return this.duel(lane).duellists.map(({ health }) => health);
  }

  answerOf(who, { right, ability }) {
    const { question } = this.duel(LANES[PEOPLE.indexOf(who) % 3]);
    const { removed } = this.view(who).state;
    const options = question.options.filter(({ id }) => !removed.includes(id));
    return { type: "answer", optionId: optionOf({ options }, right), ability };
  }

  answer(who, answer) {
    return this.play(who, this.answerOf(who, answer));
  }

  /** Both duellists of a lane answer at once. */
  round(blue, red, lane = "TOP") {
    const seat = LANES.indexOf(lane);
    return this.answer(PEOPLE[seat], blue).answer(PEOPLE[seat + 3], red);
  }

  rounds(count, blue, red, lane) {
    for (let left = count; left > 0; left--) this.round(blue, red, lane);
    return this;
  }
}

/** The first questions are open, with Ana's Duckie against Dani's in TOP. */
export function fight(blue, red, rules) {
  return new ArenaRoom(rules).pickDuckies(blue, red).lock();
}
