import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inDigits, inWords } from "@/components/questions/numbers";
import { press } from "@/components/questions/kinds/number/NumberPad";
import { countedUp } from "@/components/questions/CountUp";
import { LOCALES } from "@/lib/games/game";
import { numberMessages } from "@/lib/i18n/questions";
import { readNumber } from "@/lib/games/questions/read-number";

const digit = (text) => ({ kind: "character", text }) as const;
const scale = (text) => ({ kind: "scale", text }) as const;

describe("the keypad", () => {
  test("keeps one scale word, after the digits", () => {
    expect([digit("4"), scale("mil"), digit("7"), scale("mil millones")].reduce(press, "")).toBe(
      "47 mil millones",
    );
    expect(press("", scale("million"))).toBe("1 million");
    expect(press("3 million", scale("million"))).toBe("3");
  });

  test("erases a word whole, and digits one by one", () => {
    expect(press("47 mil millones", { kind: "erase" })).toBe("47");
    expect(press("47", { kind: "erase" })).toBe("4");
    expect(press("", { kind: "erase" })).toBe("");
  });

  test("the sign can be changed before the digits or after them", () => {
    const sign = { kind: "sign" };
    expect([sign, digit("4")].reduce(press, "")).toBe("-4");
    expect([sign, scale("mil")].reduce(press, "")).toBe("-1 mil");
    expect(press("3 million", sign)).toBe("-3 million");
    expect(press("-3", sign)).toBe("3");
  });

  test.each(LOCALES)("writes what the reader takes for the number meant, in %s", (locale) => {
    const { scales, point } = numberMessages[locale];
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 999 }), fc.nat(9), fc.nat(2), (whole, tenths, row) => {
        const keys = [...[...`${whole}${point}${tenths}`].map(digit), scale(scales[row])];
        const value = (whole * 10 + tenths) * 100 * 1000 ** row;
        expect(readNumber(keys.reduce(press, ""), locale)).toEqual({ kind: "number", value });
      }),
    );
  });
});

test("a reading is shown in digits and in words", () => {
  expect([inDigits(47e6, "en"), inWords(47e6, "en")]).toEqual(["47,000,000", "47 million"]);
  expect(inDigits(0.00012, "es")).toBe("0,00012");
  expect(inDigits(3e30, "en")).toBe("3E30");
  expect(inWords(350, "en")).toBeNull();
  expect([8.48e9, 5e10].map((value) => inWords(value, "es"))).toEqual([
    "8480 millones",
    "50.000 millones",
  ]);
});

test("a figure counts up in its own format, and keeps its length", () => {
  expect(countedUp("1,200 km", 0.5)).toBe("0,600 km");
  expect(countedUp("47,5 millones", 1)).toBe("47,5 millones");
  fc.assert(
    fc.property(fc.nat(), fc.double({ min: 0, max: 1, noNaN: true }), (value, progress) => {
      const text = `${value.toLocaleString("en")} km²`;
      expect(countedUp(text, progress).replace(/\d/g, "0")).toBe(text.replace(/\d/g, "0"));
    }),
  );
});
