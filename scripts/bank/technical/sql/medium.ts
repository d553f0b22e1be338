import { say } from "../../draft";
import { lines, type Recipe } from "../recipe";
import { ducks, flock, names, shop } from "./farm";

export const medium: Recipe[] = [
  {
    id: "count-null",
    explanation: say(
      "`COUNT(eggs)` skips `NULL`, but not a 0 or a repeat: it counts {seen}. `COUNT(*)` would count all 5 rows.",
      "`COUNT(eggs)` ignora los `NULL`, pero no los ceros ni los repetidos: cuenta {seen}. `COUNT(*)` contaría las 5 filas.",
    ),
    draw(dice) {
      const [a, b] = dice.ints(1, 9);
      const eggs = dice.mix([0, a, null, dice.pick([a, null]), dice.pick([b, null])]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: "SELECT COUNT(eggs) FROM ducks",
        values: { seen: eggs.filter((each) => each !== null).join(", ") },
        slips: [
          ["eggs", "*"],
          ["eggs", "NULLIF(eggs, 0)"],
          ["COUNT", "SUM"],
        ],
      };
    },
  },
  {
    id: "average-null",
    explanation: say(
      "`AVG` leaves `NULL` out of both the sum and the count: {sum} / {count} = {answer}.",
      "`AVG` no cuenta los `NULL` ni en la suma ni en el divisor: {sum} / {count} = {answer}.",
    ),
    draw(dice) {
      const [sum, part] = [dice.pick([12, 24, 36, 48, 60]), dice.int(1, 5)];
      const eggs = dice.some(4, [part, sum - part, null, dice.pick([0, null])]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: "SELECT AVG(eggs) FROM ducks",
        values: { sum, count: eggs.filter((each) => each !== null).length },
        options: [sum / 4, sum / 3, sum / 2, sum, "NULL"],
      };
    },
  },
  {
    id: "having",
    explanation: say(
      "`HAVING` filters whole groups, once they are added up: {sums}. Only sums {sign} {limit} stay.",
      "`HAVING` filtra grupos enteros, ya sumados: {sums}. Solo quedan las sumas {sign} {limit}.",
    ),
    draw(dice) {
      const ponds = ["east", "north", "west"];
      const homes = dice.mix([...ponds, ...dice.some(2, ponds)]);
      const rows = flock(dice, dice.ints(1, 7)).map((duck, at) => ({
        ...duck,
        pond: homes[at] ?? "",
      }));
      const sums = ponds.map((pond) =>
        rows.reduce((sum, duck) => sum + (duck.pond === pond ? duck.eggs : 0), 0),
      );
      const [sign, limit] = [dice.pick([">", "<"]), dice.int(5, 8)];
      return {
        tables: ducks(rows, "pond", "eggs"),
        snippet: lines(
          "SELECT pond FROM ducks",
          "GROUP BY pond",
          `HAVING SUM(eggs) ${sign} ${limit}`,
          "ORDER BY pond",
        ),
        values: { sums: ponds.map((pond, at) => `${pond} ${sums[at]}`).join(", "), sign, limit },
        options: [...ponds, "east, north", "east, west", "north, west", ponds.join(", ")],
      };
    },
  },
  {
    id: "inner-join",
    explanation: say(
      "`JOIN` gives a row for each pair that matches, here the orders with `uid` {matched}. Rows with no partner drop out.",
      "`JOIN` da una fila por cada pareja que coincide: los pedidos con `uid` {matched}. Las filas sin pareja se descartan.",
    ),
    draw(dice) {
      const { tables, buyers } = shop(dice, dice.pick([true, true, false]));
      return {
        tables,
        snippet: lines("SELECT COUNT(*) FROM users", "JOIN orders ON uid = id"),
        values: { matched: buyers.filter((buyer) => buyer < 4).join(", ") },
        slips: [
          ["JOIN", "LEFT JOIN"],
          ["JOIN", "FULL JOIN"],
          ["*", "DISTINCT id"],
          ["uid = id", "true"],
        ],
      };
    },
  },
  {
    id: "update",
    text: say("What does the `SELECT` return?", "¿Qué devuelve el `SELECT`?"),
    explanation: say(
      "`UPDATE` changes every row that passes `WHERE`, and no other: {terms} = {answer}.",
      "`UPDATE` cambia todas las filas que cumplen el `WHERE`, y solo esas: {terms} = {answer}.",
    ),
    draw(dice) {
      const eggs = dice.ints(1, 7).slice(0, 4);
      const [limit, more] = [dice.pick(eggs.toSorted().slice(1)), dice.int(2, 3)];
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: lines(
          `UPDATE ducks SET eggs = eggs + ${more}`,
          `WHERE eggs < ${limit};`,
          "SELECT SUM(eggs) FROM ducks;",
        ),
        values: { terms: eggs.map((each) => (each < limit ? each + more : each)).join(" + ") },
        slips: [
          ["<", "<="],
          ["<", ">"],
          [/WHERE.*/, ";"],
          [/UPDATE.*\n.*/, ""],
          ["eggs + ", ""],
        ],
      };
    },
  },
  {
    id: "subquery",
    explanation: say(
      "The subquery gives {bar}, the {what} of `'{pond}'`, and the outer query compares every duck with it: {kept}.",
      "La subconsulta da {bar}, el {what} de `'{pond}'`, y la consulta exterior compara con él todas las filas: {kept}.",
    ),
    draw(dice) {
      const [rows, pond] = [flock(dice, dice.ints(1, 9)), dice.pick(["east", "west"])];
      const own = rows.filter((duck) => duck.pond === pond).map(({ eggs }) => eggs);
      const [pick, bar, what] = dice.pick([
        ["MIN", Math.min(...own), say("minimum", "mínimo")],
        ["MAX", Math.max(...own), say("maximum", "máximo")],
      ]);
      const kept =
        names(rows.filter(({ eggs }) => eggs > bar)) || say("none is above", "ninguna lo supera");
      return {
        tables: ducks(rows, "name", "pond", "eggs"),
        snippet: lines(
          "SELECT COUNT(*) FROM ducks",
          "WHERE eggs > (",
          `  SELECT ${pick}(eggs) FROM ducks`,
          `  WHERE pond = '${pond}')`,
        ),
        values: { bar, what, pond, kept },
        slips: [
          [">", ">="],
          [">", "<"],
          [pick, pick === "MIN" ? "MAX" : "MIN"],
        ],
      };
    },
  },
  {
    id: "case",
    explanation: say(
      "`CASE` stops at the first `WHEN` that holds, even if a later one does too: {eggs} give {answer}.",
      "`CASE` se queda con el primer `WHEN` que se cumple, aunque se cumpla otro después: {eggs} dan {answer}.",
    ),
    draw(dice) {
      const [low, high] = [dice.int(2, 4), dice.int(6, 8)];
      const eggs = dice.some(3, [low, high, 9]);
      const [first, second] = dice.some(2, [low, high]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: lines(
          "SELECT CASE",
          `  WHEN eggs > ${first} THEN 'A'`,
          `  WHEN eggs > ${second} THEN 'B'`,
          "  ELSE 'C' END",
          "FROM ducks ORDER BY name",
        ),
        values: { eggs: eggs.join(", ") },
        slips: [
          [/>/g, ">="],
          [/WHEN.*\n.*/, `WHEN eggs > ${second} THEN 'B' WHEN eggs > ${first} THEN 'A'`],
          [/>/g, "<"],
          [`> ${second}`, `>= ${second}`],
          [`> ${first}`, `>= ${first}`],
          [`> ${high}`, `< ${high}`],
        ],
      };
    },
  },
];
