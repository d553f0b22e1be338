import { say } from "../../draft";
import { GAP, lines, type Recipe } from "../recipe";
import { column, ducks, flock, shop } from "./farm";

const SET_OPERATORS = {
  UNION: say(
    "keeps what is in either, without repeats",
    "reúne los valores de ambas, sin repetidos",
  ),
  "UNION ALL": say(
    "keeps every row of both, repeats too",
    "reúne todas las filas de ambas, con repetidos",
  ),
  INTERSECT: say(
    "keeps what is in both, without repeats",
    "deja los valores comunes, sin repetidos",
  ),
  EXCEPT: say(
    "keeps what only the first has, without repeats",
    "deja lo que solo está en la primera, sin repetidos",
  ),
};

export const hard: Recipe[] = [
  {
    id: "left-join-filter",
    explanation: say("{rule}: {answer} in all.", "{rule}: {answer} en total."),
    draw(dice) {
      const { tables, totals } = shop(dice);
      const limit = dice.pick(totals.toSorted().slice(0, -1));
      const [word, rule] = dice.pick([
        [
          "WHERE",
          say(
            "`WHERE` runs after the join and drops its `NULL` rows, so only orders above {limit} stay",
            "`WHERE` actúa tras el join y descarta las filas con `NULL`, así que solo quedan los pedidos de más de {limit}",
          ),
        ],
        [
          "  AND",
          say(
            "Inside `ON`, the test picks orders above {limit}, and each user with none still keeps a row",
            "Dentro del `ON`, la condición elige los pedidos de más de {limit}, y cada usuario sin ninguno conserva una fila",
          ),
        ],
      ]);
      return {
        tables,
        snippet: lines(
          "SELECT COUNT(*) FROM users",
          "LEFT JOIN orders ON uid = id",
          `${word} total > ${limit}`,
        ),
        values: { rule, limit },
        slips: [
          [word, "WHERE"],
          [word, "AND"],
          [word, "WHERE total IS NULL OR"],
          [/\n.*$/, ""],
        ],
      };
    },
  },
  {
    id: "not-in",
    explanation: say("{rule}."),
    draw(dice) {
      const left = dice.ints(1, 7).slice(0, dice.int(4, 5));
      const shared = dice.some(dice.int(1, 2), left);
      const [test, rule] = dice.pick([
        [
          "n NOT IN (SELECT m FROM b)",
          say(
            "`n <> NULL` is unknown, so one `NULL` in the list makes `NOT IN` pass no row at all, not even {kept}",
            "`n <> NULL` es desconocido, así que con un `NULL` en la lista `NOT IN` no deja pasar ninguna fila, ni siquiera {kept}",
          ),
        ],
        [
          "NOT EXISTS (\n  SELECT 1 FROM b WHERE m = n)",
          say(
            "Unlike `NOT IN`, `NOT EXISTS` is not upset by a `NULL`, which equals nothing: it keeps {kept}",
            "A diferencia de `NOT IN`, a `NOT EXISTS` no le afecta un `NULL`, que no es igual a nada: deja {kept}",
          ),
        ],
        [
          "n NOT IN (\n  SELECT m FROM b WHERE m > 0)",
          say(
            "`m > 0` drops the `NULL` that would make `NOT IN` pass nothing, so it keeps {kept}",
            "`m > 0` descarta el `NULL` con el que `NOT IN` no dejaría pasar nada, así que quedan {kept}",
          ),
        ],
      ]);
      const kept = left.filter((n) => !shared.includes(n));
      return {
        tables: [column("a", "n", left), column("b", "m", dice.some(3, [...shared, null]))],
        snippet: lines("SELECT COUNT(*) FROM a", `WHERE ${test}`),
        values: { rule, kept: kept.join(", ") },
        options: [0, kept.length, shared.length, left.length],
      };
    },
  },
  {
    id: "unequal-null",
    explanation: say(
      "Comparing with `NULL` is unknown, even under `NOT`, and `WHERE` keeps only what is true: {kept}.",
      "Comparar con `NULL` da desconocido, incluso con `NOT`, y `WHERE` solo deja lo verdadero: {kept}.",
    ),
    draw(dice) {
      const [a, b, c, d] = dice.ints(1, 9);
      const eggs = dice.mix([a, b, null, dice.pick([a, c, null]), dice.pick([d, null])]);
      const test = dice.pick([`eggs <> ${a}`, `NOT (eggs = ${a})`, `eggs NOT IN (${a})`]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: lines("SELECT COUNT(*) FROM ducks", `WHERE ${test}`),
        values: { kept: eggs.filter((each) => each !== null && each !== a).join(", ") },
        slips: [["WHERE", "WHERE eggs IS NULL OR"]],
        options: [0],
      };
    },
  },
  {
    id: "rank",
    explanation: say(
      "Ties share a rank, and {rule}: {answer}.",
      "Los empates comparten puesto, y {rule}: {answer}.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(1, 9);
      const [name, rule] = dice.pick([
        [
          "RANK",
          say(
            "`RANK` then skips as many places as they took",
            "`RANK` salta después tantos puestos como hayan ocupado",
          ),
        ],
        [
          "DENSE_RANK",
          say("`DENSE_RANK` leaves no gap after them", "`DENSE_RANK` no deja huecos tras ellos"),
        ],
      ]);
      const eggs = dice.mix([a, a, b, c, dice.pick([a, b])]);
      return {
        tables: ducks(flock(dice, eggs), "name", "eggs"),
        snippet: lines(
          `SELECT ${name}() OVER (`,
          "  ORDER BY eggs DESC) AS place",
          "FROM ducks ORDER BY place",
        ),
        values: { rule },
        slips: [
          [name, "RANK"],
          [name, "DENSE_RANK"],
          [name, "ROW_NUMBER"],
          [`${name}()`, "COUNT(*)"],
          [" DESC", ""],
          [/\w+\(.*\n.*DESC/, "DENSE_RANK() OVER (ORDER BY eggs"],
        ],
      };
    },
  },
  {
    id: "running-sum",
    explanation: say(
      "The default frame is `RANGE`, which takes in tied rows together: both rows of {tie} get the same total.",
      "El marco por defecto es `RANGE`, que incluye a la vez las filas empatadas: las dos de {tie} reciben el mismo total.",
    ),
    draw(dice) {
      const [tie, b, c] = dice.ints(1, 6);
      return {
        tables: [column("t", "n", [tie, tie, b, c].toSorted())],
        snippet: lines("SELECT SUM(n) OVER (ORDER BY n)", "FROM t ORDER BY 1"),
        values: { tie },
        slips: [
          ["BY n", "BY n ROWS UNBOUNDED PRECEDING"],
          ["ORDER BY n", ""],
          ["ORDER BY n", "PARTITION BY n"],
          ["BY n", "BY n ROWS 1 PRECEDING"],
          ["BY n", "BY n DESC"],
          ["FROM t", "FROM (SELECT DISTINCT n FROM t) AS d"],
        ],
      };
    },
  },
  {
    id: "set-operator",
    ...GAP,
    text: say(
      "What fills the gap to count {goal}?",
      "¿Qué va en el hueco para que el recuento sea {goal}?",
    ),
    explanation: say("`{answer}` {does}: {goal} in all.", "`{answer}` {does}: {goal} en total."),
    draw(dice) {
      const [a, b, c, d] = dice.ints(1, 9);
      const operators = dice.some(4, Object.entries(SET_OPERATORS));
      const right = dice.pick([
        [a, d],
        [a, b, b],
        [b, b, d],
        [b, c, d],
      ]);
      return {
        tables: [column("a", "n", [a, a, b, c].toSorted()), column("b", "n", right.toSorted())],
        snippet: lines(
          "SELECT COUNT(*) FROM (",
          "  SELECT n FROM a",
          "  ___",
          "  SELECT n FROM b",
          ") AS t",
        ),
        values: { does: operators[0]?.[1] ?? "" },
        options: operators.map(([name]) => name),
      };
    },
  },
  {
    id: "self-join",
    explanation: say(
      "Each row pairs with every row of its value, itself included, and `NULL` with none: {squares} = {answer}.",
      "Cada fila se une a todas las de su mismo valor, incluida ella, y `NULL` a ninguna: {squares} = {answer}.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(1, 9);
      const cells = dice.mix([a, a, null, dice.pick([a, b, null]), dice.pick([a, b, c])]);
      const sizes = [a, b, c].map((n) => cells.filter((cell) => cell === n).length);
      return {
        tables: [column("t", "n", cells)],
        snippet: lines("SELECT COUNT(*)", "FROM t AS a", "JOIN t AS b ON a.n = b.n"),
        values: {
          squares: sizes
            .filter(Boolean)
            .map((size) => `${size}×${size}`)
            .join(" + "),
        },
        slips: [
          ["=", "IS NOT DISTINCT FROM"],
          ["JOIN", "LEFT JOIN"],
          ["*", "DISTINCT a.n"],
        ],
        options: [5, cells.filter(Boolean).length],
      };
    },
  },
];
