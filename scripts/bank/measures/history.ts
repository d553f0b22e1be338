import * as z from "zod";
import { found, only, read, rounded, say, type Draft, type Reading } from "../draft";
import { FACTBOOK, factbook } from "../sources/factbook";
import { packageJson } from "../sources/packages";
import { COUNTRIES, nameInSources } from "../things/countries";

const row = z.object({
  year: z.number(),
  country: z.string(),
  pop: z.number(),
  life_expect: z.number(),
  fertility: z.number(),
});
const rows = packageJson("vega-datasets/data/gapminder.json", z.array(row));

/** For each of our countries that Gapminder covers under the same name. */
function in1955(column: "pop" | "life_expect" | "fertility", digits: number): Reading[] {
  return COUNTRIES.flatMap((entry) => {
    const name = nameInSources(entry);
    const match = rows.find(({ year, country }) => year === 1955 && country === name);
    return match ? read("country", [entry], () => rounded(match[column], digits)) : [];
  });
}

/** Countries with one accepted date, on which they broke from another. */
const INDEPENDENT = `US MX BR AR CO PE VE BO UY PY CR GT HN SV NI PA CU JM HT BE NO FI IN PK ID PH VN
  MA DZ TN SN GH NG KE CM MG AO GQ SG MY LK KZ UA HR QA AE BD`;

function independence(code: string): number {
  return Number(found(/\d{4}/.exec(factbook(code, "Government", "Independence")), code)[0]);
}

const common = {
  category: "history",
  source: { name: "Gapminder", year: 1955 },
  easy: true,
} as const;

export const history: Draft[] = [
  {
    ...common,
    id: "independence",
    source: FACTBOOK,
    unit: "year",
    choice: {
      higher: say(
        "Which country declared or won its independence later?",
        "¿Qué país proclamó o logró más tarde su independencia?",
      ),
      lower: say(
        "Which country declared or won its independence first?",
        "¿Qué país proclamó o logró antes su independencia?",
      ),
      // Wider than the years from a declaration to its victory, so either date gives one answer.
      step: 13,
      gap: say("{} years apart", "{} años de diferencia"),
    },
    readings: read("country", only(COUNTRIES, INDEPENDENT), independence),
  },
  {
    ...common,
    id: "population-1955",
    unit: say("people", "habitantes"),
    choice: {
      higher: say(
        "Which country had more people in 1955, within today's borders?",
        "¿Qué país tenía más habitantes en 1955, con sus fronteras de hoy?",
      ),
      lower: say(
        "Which country had fewer people in 1955, within today's borders?",
        "¿Qué país tenía menos habitantes en 1955, con sus fronteras de hoy?",
      ),
    },
    number: {
      text: say(
        "How many people lived in {} in 1955, within today's borders?",
        "¿Cuántos habitantes tenía {} en 1955, con sus fronteras de hoy?",
      ),
      hard: true,
    },
    readings: in1955("pop", 3),
  },
  {
    ...common,
    id: "life-expectancy-1955",
    unit: say("years", "años"),
    choice: {
      higher: say(
        "Where was life expectancy longer in 1955?",
        "¿Dónde era más alta la esperanza de vida en 1955?",
      ),
      lower: say(
        "Where was life expectancy shorter in 1955?",
        "¿Dónde era más baja la esperanza de vida en 1955?",
      ),
    },
    number: {
      text: say(
        "How many years could a baby born in {} in 1955 expect to live?",
        "¿Cuántos años de esperanza de vida tenía un bebé nacido en {} en 1955?",
      ),
    },
    // The source's figure for Greece is doubtful.
    readings: in1955("life_expect", 3).filter(([{ id }]) => id !== "country-gr"),
  },
  {
    ...common,
    id: "children-1955",
    unit: say("children", "hijos"),
    choice: {
      higher: say(
        "Where did women have more children in 1955?",
        "¿Dónde tenían más hijos las mujeres en 1955?",
      ),
      lower: say(
        "Where did women have fewer children in 1955?",
        "¿Dónde tenían menos hijos las mujeres en 1955?",
      ),
    },
    number: {
      text: say(
        "In 1955, how many children did the average woman have in {}?",
        "En 1955, ¿cuántos hijos tenía de media una mujer en {}?",
      ),
      tolerance: 10,
    },
    readings: in1955("fertility", 2),
  },
];
