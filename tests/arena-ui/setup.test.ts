import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CLOCK_CHOICES,
  DIFFICULTY_CHOICES,
  readSetup,
  TOPIC_CHOICES,
} from "@/components/arena/setup/choices";
import { DIFFICULTIES } from "@/lib/games/questions/dealing";
import { arenaRules } from "@/lib/games/arena/rules";

const offered = fc.record({
  topics: fc.array(fc.constantFrom(...TOPIC_CHOICES), { minLength: 3, maxLength: 3 }),
  difficulty: fc.constantFrom(...DIFFICULTY_CHOICES),
  secondsPerQuestion: fc.constantFrom(...CLOCK_CHOICES.secondsPerQuestion),
  revealSeconds: fc.constantFrom(...CLOCK_CHOICES.revealSeconds),
  pickSeconds: fc.constantFrom(...CLOCK_CHOICES.pickSeconds),
});

test("the form starts on the rules' own defaults, and offers every difficulty", () => {
  expect(arenaRules.parse({})).toMatchObject(readSetup({}));
  expect(DIFFICULTY_CHOICES).toEqual(["rising", ...DIFFICULTIES]);
});

test("whatever the form offers is kept, and the rules accept it", () => {
  fc.assert(
    fc.property(offered, (setup) => {
      expect(readSetup(setup)).toEqual(setup);
      expect(arenaRules.parse(setup)).toMatchObject(setup);
    }),
  );
});

test("a set-up that was stored wrong still opens a room", () => {
  const names = fc.constantFrom(...Object.keys(readSetup({})));
  fc.assert(
    fc.property(fc.dictionary(names, fc.jsonValue()), (stored) => {
      expect(arenaRules.safeParse(readSetup(stored)).error).toBeUndefined();
    }),
  );
  expect(readSetup({ topics: ["sql", "cobol"] }).topics).toEqual(["sql", "any", "any"]);
});
