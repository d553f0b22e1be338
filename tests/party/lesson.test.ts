import { expect, test } from "vitest";
import { choicesIn, lessonPlan, SECONDS, SWITCHES, TEAMS } from "@/components/party/lesson";
import { shelve } from "../packs/packs";
import { Site } from "../support/site";
import { range } from "../support/sites";
import { embeddedStorage } from "../support/storage";
import { Classroom, SUMS } from "./classroom";

const storage = embeddedStorage();
const USUAL = choicesIn({ games: {} });

/** The rules of the room that "Present" opens on a pack of that size. */
async function presented(total, choices = {}) {
  const teacher = await new Site(storage()).guest("Teacher");
  const questions = range(total).map((place) => ({ ...SUMS[0], text: `Question ${place}` }));
  const { link } = await shelve(teacher, questions);
  await teacher.create(lessonPlan({ pack: link, total }, { ...USUAL, ...choices }, "es"));
  return (await teacher.view()).rules;
}

test.each([
  [200, false, { order: "pack", rounds: 200 }],
  [200, true, { order: "random", rounds: 200 }],
  [201, false, { order: "random", rounds: 30 }],
])("a pack of %i, shuffled: %s, is presented as %j", async (total, shuffled, rules) => {
  expect(await presented(total, { shuffled })).toMatchObject({
    ...rules,
    presenter: true,
    seats: 500,
    pace: "host",
    secondsPerQuestion: 20,
  });
});

test("every setting reaches the room", async () => {
  const allOn = Object.fromEntries(SWITCHES.map((name) => [name, true]));
  expect(await presented(3, { ...allOn, seconds: SECONDS[0], teams: TEAMS.at(-1) })).toMatchObject({
    secondsPerQuestion: null,
    teams: 8,
    points: "accuracy",
    ranking: false,
    generatedNames: "es",
    order: "random",
    pace: "timer",
  });
});

test("choices that are stored wrong take their defaults", () => {
  const rules = { seconds: 7, teams: "3", auto: "yes" };
  expect(choicesIn({ games: { lesson: { rules } } })).toEqual(USUAL);
});

test("the first places stay on the presenter's screens until the reveal ends", () => {
  const room = new Classroom(1).begin();
  const show = { type: "host", action: { type: "show-leaders" } };
  expect(room.ask("ana", show)).toBe("wrong-phase");
  room.answer("p0").host("show-leaders").host("show-leaders");
  expect(room.view("ana")).toMatchObject({ phase: "reveal", state: { showsLeaders: true } });
  room.host("next").host("next").answer("p0");
  expect(room.view("ana").state.showsLeaders).toBeUndefined();
  const unranked = new Classroom(1, { ranking: false }).begin().answer("p0");
  expect(unranked.ask("ana", show)).toBe("wrong-phase");
});

test("a lesson that goes on by itself shows its last reveal before it ends", () => {
  const room = new Classroom(1, { pace: "timer", rounds: 1 }).begin().answer("p0");
  expect(room.view("ana").phase).toBe("reveal");
  expect(room.pass(7000).view("ana").phase).toBe("finished");
});
