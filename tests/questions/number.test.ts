import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readNumber } from "@/lib/games/questions/read-number";

const locales = fc.constantFrom("en", "es");

function values(typed, locale) {
  const reading = readNumber(typed, locale);
  return reading.kind === "number" ? [reading.value] : (reading.values ?? []);
}

describe.each(["en", "es"])("in either language (%s)", (locale) => {
  test.each([
    ["47", 47],
    ["0", 0],
    ["-0", 0],
    ["47,5", 47.5],
    ["47.5", 47.5],
    ["47'5", 47.5],
    ["47,", 47],
    [",5", 0.5],
    ["0,125", 0.125],
    ["1234.567", 1234.567],
    ["1.234.567", 1234567],
    ["1,234,567", 1234567],
    ["1’234’567", 1234567],
    ["1.234,5", 1234.5],
    ["1,234.5", 1234.5],
    ["1 234", 1234],
    ["1\u202f234\u00a0567,5", 1234567.5],
    ["４７．５", 47.5],
    ["−12", -12],
    ["\u200e– 12 ", -12],
    ["+12", 12],
    ["1e6", 1e6],
    ["2,5E-3", 0.0025],
    ["3 × 10⁸", 3e8],
    ["10^6", 1e6],
    ["3k", 3000],
    ["4.1M", 4_100_000],
    ["2.1bn", 2.1e9],
    ["47 millones", 47e6],
    ["47 MILLONES de personas", 47e6],
    ["47 mill.", 47e6],
    ["un millón", 1e6],
    ["medio millón", 500_000],
    ["millón y medio", 1_500_000],
    ["dos millones y medio", 2_500_000],
    ["2 billones", 2e12],
    ["2 billion", 2e9],
    ["a million", 1e6],
    ["half a million", 500_000],
    ["one and a half billion", 1.5e9],
    ["two hundred and forty-five thousand", 245_000],
    ["one thousand two hundred", 1200],
    ["fifteen hundred", 1500],
    ["ciento treinta y dos", 132],
    ["12%", 12],
    ["12 por ciento", 12],
    ["$3k", 3000],
    ["unos 300 km", 300],
    ["500km²", 500],
    ["90 km/h", 90],
    ["8 light-years", 8],
  ])("%s is %d", (typed, value) => {
    expect(readNumber(typed, locale)).toEqual({ kind: "number", value });
  });

  test.each([
    ...["abc", "-", ".", "km", "1.2.3", "1,23,4", "1.234,567.8", "12 34", "20 5", "10-20", "1/2"],
    ...["47 milones", "5 miles", "3 km 200", "two three", "2 million 3 million", "3kk", "5 y"],
    ...["1e999", "Infinity", "NaN", "0x10", "2²", "½", "--5", "constructor", "9".repeat(201)],
    "m ".repeat(90) + "x",
  ])("%s is unreadable", (typed) => {
    expect(readNumber(typed, locale)).toEqual({ kind: "unreadable" });
  });

  test.each(["", "  ", "\u200b\u00a0"])("%j is empty", (typed) => {
    expect(readNumber(typed, locale)).toEqual({ kind: "empty" });
  });
});

test.each([
  ["16,000", [16_000], [16, 16_000]],
  ["16.000", [16, 16_000], [16_000]],
  ["1,500 millones", [1.5e9], [1.5e6, 1.5e9]],
  ["5m", [5e6, 5], [5, 5e6]],
  ["5 mil", [5e6, 5000], [5000]],
  ["2 mil millones", [2e9], [2e9]],
  ["2 millones 500 mil", [2_500_000], [2_500_000]],
  ["un billón", [1e9, 1e12], [1e12]],
  ["2b", [2e9], [2e12, 2e9]],
])("%s is %j in English and %j in Spanish", (typed, english, spanish) => {
  expect(values(typed, "en")).toEqual(english);
  expect(values(typed, "es")).toEqual(spanish);
});

test("a number written as its locale writes it reads back as itself", () => {
  const hundredths = fc.integer({ min: -1e14, max: 1e14 }).map((each) => each / 100);
  fc.assert(
    fc.property(hundredths, locales, (value, locale) => {
      const typed = new Intl.NumberFormat(locale, { useGrouping: "always" }).format(value);
      expect(readNumber(typed, locale)).toEqual({ kind: "number", value });
    }),
  );
});

test("a number written as another country writes it is always among the readings", () => {
  const thousandths = fc.nat({ max: 1e10 }).map((each) => each / 1000);
  const countries = fc.constantFrom("en-US", "es-ES", "es-MX", "fr-FR", "de-CH");
  fc.assert(
    fc.property(thousandths, countries, locales, (value, country, locale) => {
      const typed = new Intl.NumberFormat(country).format(value);
      const shownAsThousands = /^[1-9]\d{0,2}[.,]\d{3}$/.test(typed) && !Number.isInteger(value);
      fc.pre(!shownAsThousands);
      expect(values(typed, locale)).toContain(value);
    }),
  );
});

test("a number spelt with its locale's scale words reads back as itself", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), fc.nat(11), locales, (digits, zeros, locale) => {
      const value = digits * 10 ** zeros;
      const options = { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 3 };
      const typed = new Intl.NumberFormat(locale, options).format(value);
      expect(readNumber(typed, locale)).toEqual({ kind: "number", value });
    }),
  );
});

test("any text gives finite and distinct values, or none", () => {
  const pieces = fc.constantFrom(..."0159.,' -ekm", "000", "mil", "millones", "y", "half", "km");
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  fc.assert(
    fc.property(texts, locales, (typed, locale) => {
      const read = values(typed, locale);
      expect(read.every(Number.isFinite)).toBe(true);
      expect(new Set(read).size).toBe(read.length);
    }),
    { numRuns: 2000 },
  );
});
