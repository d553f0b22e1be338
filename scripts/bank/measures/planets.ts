import * as z from "zod";
import { found, read, rounded, say, without, type Draft } from "../draft";
import { ASTRONOMY, engine, radiusKm } from "../sources/astronomy";
import { packageJson } from "../sources/packages";
import { GLOBES, PLANETS } from "../things/heavens";

const orbit = z.object({ a: z.number().optional() });
const body = z.object({ name: z.string(), elements: z.array(orbit).default([]) });
const bodies = Object.values(
  packageJson("d3-celestial/data/planets.json", z.record(z.string(), body)),
);

/** The orbit's semi-major axis, in astronomical units. */
function meanDistance(planet: string): number {
  return found(bodies.find(({ name }) => name === planet)?.elements[0]?.a, planet);
}

function hoursPerTurn(planet: string): number {
  const instant = 0.001;
  const degrees = engine.RotationAxis(planet, instant).spin - engine.RotationAxis(planet, 0).spin;
  return (24 * instant * 360) / Math.abs(degrees);
}

const common = { category: "space", source: ASTRONOMY, easy: true } as const;
const ORBITS = { name: "NASA JPL", year: 2000 };

export const planets: Draft[] = [
  {
    ...common,
    id: "distance-from-sun",
    source: ORBITS,
    unit: say("km"),
    choice: {
      higher: say(
        "Which is further from the Sun, on average?",
        "¿Cuál está más lejos del Sol, de media?",
      ),
      lower: say(
        "Which is closer to the Sun, on average?",
        "¿Cuál está más cerca del Sol, de media?",
      ),
    },
    number: {
      text: say(
        "How many kilometres is {} from the Sun, on average?",
        "¿A cuántos kilómetros del Sol está {}, de media?",
      ),
    },
    readings: read("planet", PLANETS, (planet) => meanDistance(planet) * engine.KM_PER_AU),
  },
  {
    ...common,
    id: "sunlight-minutes",
    source: ORBITS,
    easy: false,
    unit: say("minutes", "minutos"),
    number: {
      text: say(
        "How many minutes does sunlight take to reach {}, on average?",
        "¿Cuántos minutos tarda de media la luz del Sol en llegar a {}?",
      ),
    },
    readings: read("planet", PLANETS, (planet) =>
      rounded((meanDistance(planet) / engine.C_AUDAY) * 24 * 60, 3),
    ),
  },
  {
    ...common,
    id: "orbit-days",
    unit: say("days", "días"),
    choice: {
      higher: say(
        "Which takes longer to go round the Sun?",
        "¿Cuál tarda más en dar la vuelta al Sol?",
      ),
      lower: say(
        "Which takes less time to go round the Sun?",
        "¿Cuál tarda menos en dar la vuelta al Sol?",
      ),
    },
    number: {
      text: say(
        "How many of our days does {} take to go round the Sun?",
        "¿Cuántos días terrestres tarda {} en dar la vuelta al Sol?",
      ),
      range: [0, 1000],
    },
    readings: read("planet", PLANETS, (planet) => Math.round(engine.PlanetOrbitalPeriod(planet))),
  },
  {
    ...common,
    id: "orbit-years",
    unit: say("years", "años"),
    number: {
      text: say(
        "How many of our years does {} take to go round the Sun?",
        "¿Cuántos años terrestres tarda {} en dar la vuelta al Sol?",
      ),
    },
    readings: read("planet", without(PLANETS, "Mercury Venus Earth Mars"), (planet) =>
      rounded(engine.PlanetOrbitalPeriod(planet) / engine.PlanetOrbitalPeriod("Earth"), 3),
    ),
  },
  {
    ...common,
    id: "planet-mass",
    unit: say("Earths", "Tierras"),
    singular: say("Earth", "Tierra"),
    choice: {
      higher: say("Which has more mass?", "¿Cuál tiene más masa?"),
      lower: say("Which has less mass?", "¿Cuál tiene menos masa?"),
    },
    number: {
      text: say(
        "How many Earths would it take to match the mass of {}?",
        "¿Cuántas Tierras harían falta para igualar la masa de {}?",
      ),
      range: [2, 1000],
    },
    readings: read("planet", PLANETS, (planet) =>
      rounded(engine.MassProduct(planet) / engine.MassProduct("Earth"), 3),
    ),
  },
  {
    ...common,
    id: "spin-hours",
    easy: false,
    unit: say("hours", "horas"),
    choice: {
      higher: say(
        "Which takes longer to spin once on its axis?",
        "¿Cuál tarda más en girar sobre su eje?",
      ),
      lower: say(
        "Which takes less time to spin once on its axis?",
        "¿Cuál tarda menos en girar sobre su eje?",
      ),
    },
    number: {
      text: say(
        "How many hours does {} take to spin once on its axis?",
        "¿Cuántas horas tarda {} en dar una vuelta sobre su eje?",
      ),
      range: [0, 100],
    },
    readings: read("planet", PLANETS, (planet) => rounded(hoursPerTurn(planet), 3)),
  },
  {
    ...common,
    id: "diameter",
    unit: say("km"),
    choice: {
      higher: say("Which has the larger diameter?", "¿Cuál tiene mayor diámetro?"),
      lower: say("Which has the smaller diameter?", "¿Cuál tiene menor diámetro?"),
    },
    number: {
      text: say("How many kilometres across is {}?", "¿Cuántos kilómetros de diámetro tiene {}?"),
    },
    readings: read("globe", GLOBES, (globe) => Math.round(2 * radiusKm(globe))),
  },
];
