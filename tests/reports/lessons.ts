import { expect } from "vitest";
import { shelve } from "../packs/packs";
import { SUMS } from "../party/classroom";

const RULES = { presenter: true, pace: "host", order: "pack", seats: 500, revealSeconds: 0 };

/** A room that a teacher presents, through the API. A lesson has begun, with its first question open. */
export async function lessonOf(site, names, { questions = SUMS, teacher, pack, ...rules } = {}) {
  teacher ??= await site.guest("Teacher");
  pack ??= await shelve(teacher, questions);
  const { code } = await teacher.create({
    game: "party",
    rules: { ...RULES, pack: pack.link, points: "accuracy", ...rules },
  });
  teacher = teacher.in(code);
  const join = async (who) => {
    const pupil = (typeof who === "string" ? await site.guest(who) : who).in(code);
    expect((await pupil.post("join")).status).toBe(200);
    return pupil;
  };
  const pupils = [];
  for (const name of names) pupils.push(await join(name));
  const { matchId } = (await teacher.post("start")).view;
  const host = (type, fields) => teacher.post("host", { action: { type, ...fields } });
  return {
    ...{ teacher, pupils, pack, code, matchId, join, host },
    report: (query = "", reader = teacher) => reader.call(`matches/${matchId}/report?${query}`),
    review: (reader) => reader.call(`matches/${matchId}/answers`),
    /** Closes the open question if need be, and leaves its reveal. */
    async goOn() {
      if ((await teacher.view()).phase === "question") await host("next");
      await host("next");
    },
  };
}

/** Answers with a number, with typed text, or with the options that have these texts. */
export async function answer(pupil, ...given) {
  const { type, options } = (await pupil.view()).state.question;
  const ids = given.map((text) => options?.find((option) => option.text === text).id);
  const guess = {
    NUMERIC: { value: given[0] },
    TYPED: { text: given[0] },
    SELECT: { optionIds: ids },
    ORDER: { optionIds: ids },
  }[type] ?? { optionId: ids[0] };
  expect((await pupil.act({ type: "answer", ...guess })).status).toBe(200);
}

/** Each player's name, and whether each of their answers was right. */
export const marksIn = ({ players }) =>
  players.map(({ name, answers }) => [name, ...answers.map((each) => each && each.correct)]);
