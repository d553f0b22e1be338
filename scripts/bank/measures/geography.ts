import { entryNamed, found, read, rounded, say, without, type Draft, type Entry } from "../draft";
import { FACTBOOK, factbook, factbookNumber, numberAfter } from "../sources/factbook";
import { GEONAMES, kilometresBetween, place } from "../sources/geonames";
import { CITIES, JOURNEYS } from "../things/cities";
import { COUNTRIES, nameInSources, UNCERTAIN_AREA } from "../things/countries";
import { CONTINENTS, ISLANDS, LAKES, MOUNTAINS, RIVERS, SEAS } from "../things/landforms";

const common = { category: "geography", source: FACTBOOK, easy: true } as const;

const area = {
  ...common,
  unit: say("km²"),
  choice: {
    higher: say("Which has the larger area?", "¿Cuál tiene más superficie?"),
    lower: say("Which has the smaller area?", "¿Cuál tiene menos superficie?"),
  },
  number: {
    text: say(
      "How many square kilometres does {} cover?",
      "¿Cuántos kilómetros cuadrados ocupa {}?",
    ),
    hard: true,
  },
};

function listed(...path: string[]): (name: string) => number {
  return (name) => numberAfter(name, factbook("world", ...path));
}

const largest = (what: string): ((name: string) => number) =>
  listed("Geography", "Area - comparative", `top ten largest ${what}`);

function summit(codeAndName: string): number {
  const text = factbook(
    codeAndName.slice(0, 2),
    "Geography",
    "Elevation extremes",
    "highest point",
  );
  return numberAfter(codeAndName.slice(3), text);
}

function joined([a, fameA, enA, esA]: Entry, [b, fameB, enB, esB]: Entry): Entry {
  const and = /^H?i/i.test(esB) ? "e" : "y";
  return [`${a}/${b}`, fameA > fameB ? fameA : fameB, `${enA} and ${enB}`, `${esA} ${and} ${esB}`];
}

const city = (name: string): Entry =>
  found(
    CITIES.find(([, , en]) => en === name),
    name,
  );
const journeys = Object.entries(JOURNEYS).flatMap(([from, others]) =>
  others.split(",").map((to) => joined(city(from), city(to))),
);

function distance(journey: string): number {
  const [from = "", to = ""] = journey.split("/");
  return rounded(kilometresBetween(place(from), place(to)), 3);
}

const country = (code: string): Entry => entryNamed(COUNTRIES, code);
const borders = `ES/PT ES/FR ES/AD IT/FR DE/FR BE/FR DE/PL DE/AT IT/CH US/MX US/CA AR/BR
  BR/PE BR/BO CO/VE PE/CL PE/EC MX/GT NO/SE RU/FI RU/KZ CN/MN IN/PK IN/BD GR/TR`
  .split(/\s+/)
  .map((pair) => joined(country(pair.slice(0, 2)), country(pair.slice(3))));

function border(pair: string): number {
  const neighbour = nameInSources(country(pair.slice(3)));
  const text = factbook(pair.slice(0, 2), "Geography", "Land boundaries", "border countries");
  return numberAfter(neighbour, text);
}

export const geography: Draft[] = [
  {
    ...area,
    id: "country-area",
    readings: read("country", without(COUNTRIES, UNCERTAIN_AREA), (code) =>
      factbookNumber(code, "Geography", "Area", "total"),
    ),
  },
  {
    ...area,
    id: "land-area",
    readings: [
      ...read("land", CONTINENTS, largest("landmasses")),
      ...read("land", ISLANDS, largest("islands")),
    ],
  },
  {
    ...area,
    id: "water-area",
    // Authorities draw a sea's limits differently, so nobody is asked for the figure.
    number: undefined,
    readings: [
      ...read("water", SEAS, largest("water bodies")),
      ...read(
        "water",
        LAKES,
        listed("Transportation", "Waterways", "top ten largest natural lakes (by surface area)"),
      ),
    ],
  },
  {
    ...common,
    id: "mountain-height",
    unit: say("m"),
    choice: {
      higher: say("Which mountain is higher?", "¿Qué montaña es más alta?"),
      lower: say("Which mountain is lower?", "¿Qué montaña es más baja?"),
    },
    number: { text: say("How many metres high is {}?", "¿Cuántos metros de altitud tiene {}?") },
    readings: read("mountain", MOUNTAINS, summit),
  },
  {
    ...common,
    id: "river-length",
    unit: say("km"),
    number: {
      text: say("How many kilometres long is {}?", "¿Cuántos kilómetros de largo tiene {}?"),
      tolerance: 10,
    },
    readings: read(
      "river",
      RIVERS,
      listed("Transportation", "Waterways", "top ten longest rivers"),
    ),
  },
  {
    ...common,
    id: "border-length",
    easy: false,
    unit: say("km"),
    choice: {
      higher: say(
        "Which two countries share the longer border?",
        "¿Qué países comparten una frontera más larga?",
      ),
      lower: say(
        "Which two countries share the shorter border?",
        "¿Qué países comparten una frontera más corta?",
      ),
    },
    number: {
      text: say(
        "How many kilometres long is the border between {}?",
        "¿Cuántos kilómetros mide la frontera entre {}?",
      ),
      tolerance: 10,
    },
    readings: read("border", borders, border),
  },
  {
    ...common,
    id: "city-latitude",
    source: GEONAMES,
    unit: "latitude",
    choice: {
      higher: say("Which city is further north?", "¿Qué ciudad está más al norte?"),
      lower: say("Which city is further south?", "¿Qué ciudad está más al sur?"),
      step: 3,
      gap: say("{} degrees of latitude apart", "Las separan {} grados de latitud"),
    },
    readings: read("city", CITIES, (name) => Number(place(name).latitude.toFixed(1))),
  },
  {
    ...common,
    id: "city-distance",
    source: GEONAMES,
    unit: say("km"),
    choice: {
      higher: say("Which two cities are further apart?", "¿Qué ciudades están más lejos entre sí?"),
      lower: say(
        "Which two cities are closer together?",
        "¿Qué ciudades están más cerca entre sí?",
      ),
    },
    number: {
      text: say(
        "How many kilometres apart are {}, as the crow flies?",
        "¿Cuántos kilómetros hay en línea recta entre {}?",
      ),
    },
    readings: read("journey", journeys, distance),
  },
];
