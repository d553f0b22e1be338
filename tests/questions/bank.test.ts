import { describe, expect, test } from "vitest";
import { CATEGORIES } from "@/lib/games/questions/dealing";
import { BANK } from "@/lib/questions/bank";
import { readNumber } from "@/lib/games/questions/read-number";
import { figure, filled, label } from "@/lib/questions/wording";

const LOCALES = ["en", "es"];

/** Set apart from the builder, so that a misread column or unit there fails here. */
const SANE = {
  "country-area": [1, 2e7],
  "land-area": [1e5, 5e7],
  "water-area": [1e4, 2e8],
  "mountain-height": [1000, 9000],
  "river-length": [5000, 7500],
  "border-length": [50, 10_000],
  "city-latitude": [-45, 66],
  "city-distance": [100, 20_040],
  population: [5e4, 1.6e9],
  "population-density": [1, 10_000],
  "gdp-per-person": [1000, 2e5],
  speakers: [1e5, 2e9],
  "median-age": [15, 55],
  independence: [1770, 2000],
  "population-1955": [1e5, 7e8],
  "life-expectancy-1955": [30, 76],
  "children-1955": [1.8, 8.5],
  calories: [10, 900],
  sugar: [4, 100],
  fat: [3, 100],
  protein: [2, 40],
  water: [10, 97],
  "vitamin-c": [4, 200],
  "distance-from-sun": [5e7, 6e9],
  "sunlight-minutes": [3, 340],
  "orbit-days": [80, 1e5],
  "orbit-years": [10, 250],
  "planet-mass": [0.002, 320],
  "spin-hours": [9, 6000],
  diameter: [3000, 1.4e6],
  "june-daylight": [9, 22],
  "constellation-size": [0.1, 3.5],
  "zodiac-days": [5, 50],
  density: [0.5, 23],
  "melting-point": [50, 3500],
  "atomic-number": [1, 118],
  discovery: [1660, 1950],
  "unit-length": [0.02, 2000],
  "unit-weight": [0.1, 1e6],
  "unit-volume": [4, 2e5],
  "unit-seconds": [3600, 7e5],
  "goals-scored": [30, 125],
  "league-points": [35, 114],
  "league-wins": [40, 130],
  "league-defeats": [5, 80],
};

test("the bank has at least 1,200 facts, over 15 measures in every category", () => {
  const keys = BANK.flatMap(({ facts }) => facts.map(({ key }) => key));
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.length).toBeGreaterThanOrEqual(1200);
  expect(BANK.length).toBeGreaterThanOrEqual(15);
  expect(new Set(BANK.map(({ category }) => category))).toEqual(new Set(CATEGORIES));
  expect(BANK.map(({ id }) => id)).toEqual(Object.keys(SANE));
});

describe.each(BANK)("$id", (table) => {
  const { facts, choice, number } = table;

  test("every value is in a sane range, and has a source and a year", () => {
    const [least, most] = SANE[table.id];
    expect(facts.filter(({ value }) => !(value >= least && value <= most))).toEqual([]);
    expect(table.source.name).not.toBe("");
    expect(table.source.year).toBeGreaterThan(1950);
  });

  test.each(LOCALES)("every fact has a name of its own and a figure in %s", (locale) => {
    const labels = facts.map(({ name }) => label(name)[locale]);
    expect(new Set(labels).size).toBe(facts.length);
    for (const each of labels) expect(each).toMatch(/^\p{Lu}[\p{L}\d '()%–-]*[\p{L}\d)]$/u);
    for (const { value } of facts) expect(figure(table, value).text[locale]).toMatch(/^\d/);
  });

  test("every question is a whole sentence in both languages", () => {
    const asked = number ? facts.map(({ name }) => filled(number.text, name)) : [];
    const texts = [...asked, ...(choice ? [choice.higher, choice.lower] : [])];
    expect(texts).not.toEqual([]);
    for (const { en, es } of texts) {
      expect(en).toMatch(/^[A-Z][^{}¿]+\?$/);
      expect(es).toMatch(/^[^{}]*¿[^{}]+\?$/);
      expect(es).not.toMatch(/ (de|a) el /);
    }
  });
});

describe.each(BANK.filter(({ choice }) => choice))("a choice of $id", ({ choice, facts }) => {
  test.each(LOCALES)("names none of its options in %s", (locale) => {
    const words = (text) => ` ${text.toLowerCase().replace(/[¿?,]/g, "")} `;
    const asked = words(`${choice.higher[locale]} ${choice.lower[locale]}`);
    expect(facts.filter(({ name }) => asked.includes(words(label(name)[locale])))).toEqual([]);
  });
});

describe.each(BANK.filter(({ number }) => number))("a number of $id", (table) => {
  test("is positive, has a unit, and is no year or temperature", () => {
    expect(table.facts.filter(({ value }) => value <= 0)).toEqual([]);
    expect(table.unit.en).toMatch(/^[^°]+$/);
    expect(table.number.text.en).toContain("{}");
    expect(table.number.text.es).toContain("{}");
  });

  test.each(LOCALES)("can be typed in %s just as the reveal writes it", (locale) => {
    for (const { value } of table.facts) {
      const typed = figure(table, value).text[locale];
      const reading = readNumber(typed, locale);
      expect(reading.values ?? [reading.value], typed).toContain(value);
    }
  });
});
