import { expect } from "vitest";
import { questionType } from "@/lib/games/questions/kinds";
import { party } from "@/lib/games/versus/party";
import { dealerOf, shelve } from "../packs/packs";
import { TestRoom } from "../support/test-room";

export const SUMS = Array.from({ length: 4 }, (_, place) => ({
  text: `Question ${place + 1}`,
  options: ["Right", "Wrong", "Worse"],
  correct: [0],
}));

export const pupils = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);

const LESSON = { presenter: true, pace: "host", order: "pack", seats: 500 };

/** A lesson on a server, which pupils of those names have joined. */
export async function lessonOf(site, names, rules = {}) {
  const teacher = await site.guest("Teacher");
  const pack = await shelve(teacher, SUMS);
  const { code } = await teacher.create({
    game: "party",
    rules: { ...LESSON, pack: pack.id, ...rules },
  });
  const pupils = [];
  for (const name of names) {
    pupils.push((await site.guest(name)).in(code));
    expect((await pupils.at(-1).post("join")).status).toBe(200);
  }
  return { teacher, pupils, pack, code };
}

/** A room that "ana" presents, with pupils called p0, p1 and so on. */
export class Classroom extends TestRoom {
  constructor(size, rules = {}, questions = SUMS) {
    const own = { ...LESSON, kinds: questionType.options, rounds: questions.length, ...rules };
    super({ game: party, rules: own, deal: dealerOf(questions) });
    for (const name of pupils(size)) this.send(name, "join");
  }

  host(type, fields = {}) {
    return this.send("ana", "host", { action: { type, ...fields } });
  }

  /** Starts the match, and opens its first question. */
  begin() {
    return this.send("ana", "start").host("next");
  }

  answer(who, text = "Right") {
    const { id } = this.view(who).state.question.options.find((each) => each.text === text);
    return this.play(who, { type: "answer", optionId: id });
  }

  scores() {
    return this.view("ana").state.standings.map(({ score }) => score);
  }
}
