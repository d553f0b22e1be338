import { read, rounded, say, without, type Draft } from "../draft";
import { CLDR, gdp, population, speakers } from "../sources/cldr";
import { FACTBOOK, factbookNumber } from "../sources/factbook";
import { COUNTRIES, UNCERTAIN_AREA, UNCERTAIN_POPULATION } from "../things/countries";
import { LANGUAGES } from "../things/languages";

const area = (code: string): number => factbookNumber(code, "Geography", "Area", "land");

const common = { category: "people", source: CLDR, easy: false } as const;

export const people: Draft[] = [
  {
    ...common,
    id: "population",
    easy: true,
    unit: say("people", "habitantes"),
    choice: {
      higher: say("Which country has more people?", "¿Qué país tiene más habitantes?"),
      lower: say("Which country has fewer people?", "¿Qué país tiene menos habitantes?"),
    },
    number: { text: say("How many people live in {}?", "¿Cuántos habitantes tiene {}?") },
    readings: read("country", without(COUNTRIES, UNCERTAIN_POPULATION), (code) =>
      rounded(population(code), 4),
    ),
  },
  {
    ...common,
    id: "population-density",
    source: { ...CLDR, name: `${CLDR.name}, ${FACTBOOK.name}` },
    unit: say("people per km²", "habitantes por km²"),
    choice: {
      higher: say(
        "Which country has more people per square kilometre?",
        "¿Qué país tiene más habitantes por kilómetro cuadrado?",
      ),
      lower: say(
        "Which country has fewer people per square kilometre?",
        "¿Qué país tiene menos habitantes por kilómetro cuadrado?",
      ),
    },
    number: {
      text: say(
        "How many people are there per square kilometre of land in {}?",
        "¿Cuántos habitantes por kilómetro cuadrado de tierra tiene {}?",
      ),
      tolerance: 10,
    },
    readings: read(
      "country",
      without(COUNTRIES, `${UNCERTAIN_POPULATION} ${UNCERTAIN_AREA}`),
      (code) => rounded(population(code) / area(code), 2),
    ),
  },
  {
    ...common,
    id: "gdp-per-person",
    unit: say("dollars a person", "dólares por persona"),
    choice: {
      higher: say(
        "Which country has the higher GDP per person, allowing for prices?",
        "¿Qué país tiene más PIB por habitante, ajustado a sus precios?",
      ),
      lower: say(
        "Which country has the lower GDP per person, allowing for prices?",
        "¿Qué país tiene menos PIB por habitante, ajustado a sus precios?",
      ),
    },
    // North Korea publishes no accounts.
    readings: read("country", without(COUNTRIES, `${UNCERTAIN_POPULATION} KP`), (code) =>
      rounded(gdp(code) / population(code), 3),
    ),
  },
  {
    ...common,
    id: "speakers",
    easy: true,
    unit: say("speakers", "hablantes"),
    choice: {
      higher: say(
        "Which language do more people speak, natively or not?",
        "¿Qué idioma habla más gente, sea o no su lengua materna?",
      ),
      lower: say(
        "Which language do fewer people speak, natively or not?",
        "¿Qué idioma habla menos gente, sea o no su lengua materna?",
      ),
    },
    number: {
      text: say(
        "How many people in the world speak {}, natively or not?",
        "¿Cuántas personas hablan {} en el mundo, sea o no su lengua materna?",
      ),
      tolerance: 15,
    },
    readings: read("language", LANGUAGES, (code) => rounded(speakers(code), 2)),
  },
  {
    ...common,
    id: "median-age",
    source: FACTBOOK,
    unit: say("years", "años"),
    choice: {
      higher: say(
        "Which country had the older population in 2015, by median age?",
        "¿Qué país tenía en 2015 una población más envejecida, por su edad mediana?",
      ),
      lower: say(
        "Which country had the younger population in 2015, by median age?",
        "¿Qué país tenía en 2015 una población más joven, por su edad mediana?",
      ),
    },
    number: {
      text: say(
        "In 2015, half the people of {} were under what age?",
        "En 2015, ¿por debajo de qué edad estaba la mitad de la población de {}?",
      ),
    },
    // The source's figure for Israel is doubtful.
    readings: read("country", without(COUNTRIES, "IL"), (code) =>
      rounded(factbookNumber(code, "People and Society", "Median age", "total"), 3),
    ),
  },
];
