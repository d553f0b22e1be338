import { say } from "../../draft";
import { GAP, lines, type Recipe } from "../recipe";
import { column, ducks, flock, names } from "./farm";

const AGGREGATES = {
  MIN: say("takes the least value", "toma el menor valor"),
  MAX: say("takes the greatest value", "toma el mayor valor"),
  SUM: say("adds up the values", "suma los valores"),
  COUNT: say("counts the values", "cuenta los valores"),
  AVG: say("takes the mean of the values", "calcula la media de los valores"),
};

export const easy: Recipe[] = [
  {
    id: "where",
    explanation: say(
      "`WHERE` keeps the rows with `{test}` ({kept}), and `COUNT(*)` counts them.",
      "`WHERE` deja las filas con `{test}` ({kept}) y `COUNT(*)` las cuenta.",
    ),
    draw(dice) {
      const rows = flock(dice, dice.ints(1, 9));
      const limit = dice.pick(
        rows
          .map(({ eggs }) => eggs)
          .toSorted()
          .slice(1, 4),
      );
      const [sign, passes] = dice.pick<[string, (eggs: number) => boolean]>([
        [">", (eggs) => eggs > limit],
        [">=", (eggs) => eggs >= limit],
        ["<", (eggs) => eggs < limit],
        ["<=", (eggs) => eggs <= limit],
      ]);
      return {
        tables: ducks(rows, "name", "eggs"),
        snippet: lines("SELECT COUNT(*) FROM ducks", `WHERE eggs ${sign} ${limit}`),
        values: {
          test: `eggs ${sign} ${limit}`,
          kept: names(rows.filter(({ eggs }) => passes(eggs))),
        },
        slips: [">", ">=", "<", "<="].map((other) => [sign, other]),
      };
    },
  },
  {
    id: "order-limit",
    explanation: say(
      "`ORDER BY` sorts {way}, and `LIMIT 2` keeps the first two: {answer}.",
      "`ORDER BY` ordena {way} y `LIMIT 2` deja las dos primeras filas: {answer}.",
    ),
    draw(dice) {
      const rows = flock(dice, dice.ints(1, 9));
      const [order, way] = dice.pick([
        [
          "eggs",
          say("upwards unless told otherwise", "de menor a mayor si no se indica otra cosa"),
        ],
        ["eggs DESC", say("downwards with `DESC`", "de mayor a menor con `DESC`")],
      ]);
      const sorted = rows.toSorted((a, b) => a.eggs - b.eggs);
      const pairs = [sorted.slice(0, 2), sorted.slice(3), rows.slice(0, 2), rows.slice(3)];
      return {
        tables: ducks(rows, "name", "eggs"),
        snippet: lines("SELECT name FROM ducks", `ORDER BY ${order}`, "LIMIT 2"),
        values: { way },
        options: pairs.flatMap((pair) => [names(pair), names(pair.toReversed())]),
      };
    },
  },
  {
    id: "sum-where",
    explanation: say(
      "`WHERE` filters before `SUM` adds, so only the rows of `'{pond}'` count: {terms} = {answer}.",
      "`WHERE` filtra antes de que `SUM` sume, así que solo cuentan las filas de `'{pond}'`: {terms} = {answer}.",
    ),
    draw(dice) {
      const [rows, pond] = [flock(dice, dice.ints(1, 9)), dice.pick(["east", "west"])];
      const terms = rows.filter((duck) => duck.pond === pond).map(({ eggs }) => eggs);
      return {
        tables: ducks(rows, "name", "pond", "eggs"),
        snippet: lines("SELECT SUM(eggs) FROM ducks", `WHERE pond = '${pond}'`),
        values: { pond, terms: terms.join(" + ") },
        slips: [
          ["SUM", "COUNT"],
          ["SUM", "MAX"],
          ["=", "<>"],
          [/WHERE.*/, ""],
        ],
      };
    },
  },
  {
    id: "distinct",
    explanation: say(
      "`DISTINCT` counts each value once, however often it comes: {seen}.",
      "`DISTINCT` cuenta cada valor una sola vez, aunque se repita: {seen}.",
    ),
    draw(dice) {
      const pool = dice.ints(1, 9).slice(0, dice.int(2, 4));
      const eggs = dice.mix([...pool, ...pool, ...pool].slice(0, 5));
      const once = eggs.filter((each) => eggs.indexOf(each) === eggs.lastIndexOf(each));
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: lines("SELECT COUNT(DISTINCT eggs)", "FROM ducks"),
        values: { seen: pool.toSorted().join(", ") },
        slips: [["DISTINCT ", ""]],
        options: [once.length],
      };
    },
  },
  {
    id: "and-or",
    explanation: say("{rule}. Rows left: {kept}.", "{rule}. Filas que quedan: {kept}."),
    draw(dice) {
      const [rows, limit] = [flock(dice, dice.ints(1, 9)), dice.int(3, 6)];
      const both = dice.pick([true, false]);
      const { pond, eggs } = dice.pick(rows);
      const least = Math.min(limit, eggs - 1);
      const kept = rows.filter((duck) => {
        const tests = [duck.pond === pond, duck.eggs > least];
        return both ? tests.every(Boolean) : tests.some(Boolean);
      });
      const rule = both
        ? say(
            "`AND` needs both conditions to hold",
            "`AND` exige que se cumplan las dos condiciones",
          )
        : say(
            "`OR` needs just one condition to hold",
            "A `OR` le basta con que se cumpla una condición",
          );
      return {
        tables: ducks(rows, "name", "pond", "eggs"),
        snippet: lines(
          "SELECT COUNT(*) FROM ducks",
          `WHERE pond = '${pond}'`,
          `  ${both ? "AND" : "OR"} eggs > ${least}`,
        ),
        values: { rule, kept: names(kept) },
        slips: [
          ["AND", "OR"],
          [" OR", " AND"],
          [/\n .*/, ""],
          [">", ">="],
        ],
      };
    },
  },
  {
    id: "like",
    explanation: say(
      "`%` stands for any text, even none, so `'{pattern}'` finds the words that {rule}.",
      "`%` equivale a cualquier texto, incluso vacío: `'{pattern}'` encuentra las palabras que {rule}.",
    ),
    draw(dice) {
      const words = dice.some(5, [
        "tea",
        "eat",
        "net",
        "ten",
        "ant",
        "tent",
        "nest",
        "east",
        "sea",
        "ate",
      ]);
      const letter = dice.pick(["t", "e", "a", "n"]);
      const [pattern, rule] = dice.pick([
        [`${letter}%`, say(`start with “${letter}”`, `empiezan por «${letter}»`)],
        [`%${letter}`, say(`end in “${letter}”`, `acaban en «${letter}»`)],
        [
          `%${letter}%`,
          say(`hold “${letter}” anywhere`, `contienen «${letter}» en cualquier posición`),
        ],
      ]);
      return {
        tables: [column("words", "word", words)],
        snippet: lines("SELECT COUNT(*) FROM words", `WHERE word LIKE '${pattern}'`),
        values: { pattern, rule },
        slips: [`${letter}%`, `%${letter}`, `%${letter}%`, `_%${letter}%_`].map((to) => [
          pattern,
          to,
        ]),
      };
    },
  },
  {
    id: "aggregate",
    ...GAP,
    explanation: say(
      "`{answer}` {does} in the column: {goal}.",
      "`{answer}` {does} de la columna: {goal}.",
    ),
    draw(dice) {
      const functions = dice.mix(Object.entries(AGGREGATES));
      const [low, rise] = [dice.int(1, 6), dice.int(1, 3)];
      // Their mean is whole, so an engine that divides integers gives it too.
      const eggs = dice.some(3, [low, low + rise, low + 5 * rise]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: "SELECT ___(eggs) FROM ducks",
        values: { does: functions[0][1] },
        options: functions.map(([name]) => name),
      };
    },
  },
];
