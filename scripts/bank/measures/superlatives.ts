import type { Measure } from "../../../lib/questions/measure";
import { say } from "../draft";

const ENDS = /\[(.+)\/(.+)\]/;

function ends(en: string, es: string): Measure["superlative"] {
  return {
    highest: say(en.replace(ENDS, "$1"), es.replace(ENDS, "$1")),
    lowest: say(en.replace(ENDS, "$2"), es.replace(ENDS, "$2")),
  };
}

/** By measure, how to ask for the [highest/lowest] of four. A measure not here is never asked so. */
export const SUPERLATIVES: Record<string, Measure["superlative"]> = {
  "country-area": ends(
    "Which of these has the [largest/smallest] area?",
    "¿Cuál de estos tiene [más/menos] superficie?",
  ),
  "land-area": ends(
    "Which of these has the [largest/smallest] area?",
    "¿Cuál tiene la [mayor/menor] superficie?",
  ),
  "mountain-height": ends(
    "Which of these mountains is the [highest/lowest]?",
    "¿Cuál de estas montañas es la más [alta/baja]?",
  ),
  "border-length": ends(
    "Which two countries share the [longest/shortest] border?",
    "¿Qué países comparten la frontera más [larga/corta]?",
  ),
  "city-latitude": ends(
    "Which of these cities is furthest [north/south]?",
    "¿Cuál de estas ciudades está más al [norte/sur]?",
  ),
  "city-distance": ends(
    "Which two cities are [furthest apart/closest together]?",
    "¿Qué dos ciudades están más [lejos/cerca] entre sí?",
  ),
  population: ends(
    "Which of these countries has the [most/fewest] people?",
    "¿Cuál de estos países tiene [más/menos] habitantes?",
  ),
  "population-density": ends(
    "Which country has the [most/fewest] people per km²?",
    "¿Cuál de estos países tiene [más/menos] habitantes por km²?",
  ),
  "gdp-per-person": ends(
    "Which has the [highest/lowest] GDP per person, allowing for prices?",
    "¿Cuál tiene el [mayor/menor] PIB por habitante, ajustado a sus precios?",
  ),
  speakers: ends(
    "Which language has the [most/fewest] speakers, native or not?",
    "¿Cuál de estos idiomas tiene [más/menos] hablantes, nativos o no?",
  ),
  "median-age": ends(
    "Which country had the [highest/lowest] median age in 2015?",
    "¿Qué país tenía en 2015 la edad mediana más [alta/baja]?",
  ),
  independence: ends(
    "Which country was the [last/first] to declare or win independence?",
    "¿Qué país fue el [último/primero] en proclamar o lograr su independencia?",
  ),
  "life-expectancy-1955": ends(
    "Where was life expectancy [longest/shortest] in 1955?",
    "¿Qué país tenía en 1955 la esperanza de vida más [alta/baja]?",
  ),
  "children-1955": ends(
    "Where did women have the [most/fewest] children in 1955?",
    "¿En cuál de estos países tenían [más/menos] hijos las mujeres en 1955?",
  ),
  calories: ends(
    "Which of these has the [most/fewest] calories per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] calorías por cada 100 g?",
  ),
  sugar: ends(
    "Which of these has the [most/least] sugar per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] azúcar por cada 100 g?",
  ),
  fat: ends(
    "Which of these has the [most/least] fat per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] grasa por cada 100 g?",
  ),
  protein: ends(
    "Which of these has the [most/least] protein per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] proteína por cada 100 g?",
  ),
  water: ends(
    "Which of these has the [most/least] water per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] agua por cada 100 g?",
  ),
  "vitamin-c": ends(
    "Which of these has the [most/least] vitamin C per 100 g?",
    "¿Cuál de estos alimentos tiene [más/menos] vitamina C por cada 100 g?",
  ),
  "distance-from-sun": ends(
    "Which of these is [furthest from/closest to] the Sun, on average?",
    "¿Cuál de estos está más [lejos/cerca] del Sol, de media?",
  ),
  "orbit-days": ends(
    "Which of these takes the [most/least] time to go round the Sun?",
    "¿Cuál de estos tarda [más/menos] en dar la vuelta al Sol?",
  ),
  "planet-mass": ends(
    "Which of these has the [most/least] mass?",
    "¿Cuál de estos tiene [más/menos] masa?",
  ),
  "spin-hours": ends(
    "Which of these takes the [most/least] time to spin once on its axis?",
    "¿Cuál de estos tarda [más/menos] en girar sobre su eje?",
  ),
  "constellation-size": ends(
    "Which of these constellations covers the [most/least] sky?",
    "¿Cuál de estas constelaciones ocupa [más/menos] cielo?",
  ),
  density: ends(
    "Which of these metals makes the [heaviest/lightest] one-litre block?",
    "En un bloque de un litro, ¿cuál de estos metales pesa [más/menos]?",
  ),
  "melting-point": ends(
    "Which of these has the [highest/lowest] melting point?",
    "¿Cuál tiene el punto de fusión más [alto/bajo]?",
  ),
  "atomic-number": ends(
    "Which of these elements has the [highest/lowest] atomic number?",
    "¿Cuál de estos elementos tiene el número atómico más [alto/bajo]?",
  ),
  discovery: ends(
    "Which of these elements was discovered [last/first]?",
    "¿Cuál de estos elementos fue el [último/primero] en descubrirse?",
  ),
};
