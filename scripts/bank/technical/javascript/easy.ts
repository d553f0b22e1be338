import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, type Recipe } from "../recipe";

const WORDS = ["planet", "garden", "monkey", "silver", "rocket", "basket", "window", "pencil"];

export const easy: Recipe[] = [
  {
    id: "remainder",
    text: EXPRESSION,
    explanation: say(
      "`%` gives the remainder of a division: {a} = {b} × {times} + {answer}.",
      "`%` da el resto de la división: {a} = {b} × {times} + {answer}.",
    ),
    draw(dice) {
      const [a, b] = [dice.int(11, 40), dice.int(4, 9)];
      const times = Math.floor(a / b);
      return { snippet: `${a} % ${b}`, values: { a, b, times }, options: [times, b - (a % b), b] };
    },
  },
  {
    id: "plus-text",
    text: EXPRESSION,
    explanation: say(
      "`+` goes left to right, and joins once a side is text: `{first}` is `{half}`, and the whole is `{answer}`.",
      "`+` va de izquierda a derecha y concatena si un lado es texto: `{first}` da `{half}`, y el total, `{answer}`.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(1, 9);
      const quoted = dice.pick([0, 1, 2, 2]);
      const terms = [a, b, c].map((term, at) => (at === quoted ? `"${term}"` : term));
      const half = quoted === 2 ? a + b : `"${a}${b}"`;
      const readings = [`${a}${b}${c}`, `${a + b}${c}`, `${a}${b + c}`, `${a + b + c}`];
      return {
        snippet: terms.join(" + "),
        values: { first: terms.slice(0, 2).join(" + "), half },
        options: [...readings.map(show), ...readings],
      };
    },
  },
  {
    id: "slice",
    text: EXPRESSION,
    explanation: say(
      "`slice` counts from 0 and stops before its end: it takes positions {from} to {last}, `{answer}`.",
      "`slice` cuenta desde 0 y no incluye el final: toma las posiciones {from} a {last}, `{answer}`.",
    ),
    draw(dice) {
      const [word, from] = [dice.pick(WORDS), dice.int(1, 2)];
      const to = from + dice.int(2, 3);
      const cuts = [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => word.slice(from + a, to + b)));
      return {
        snippet: `"${word}".slice(${from}, ${to})`,
        values: { from, last: to - 1 },
        options: cuts.map(show),
      };
    },
  },
  {
    id: "push-pop",
    explanation: say(
      "`push` and `pop` work at the end, `unshift` and `shift` at the start: {gone} leaves and {added} comes in.",
      "`push` y `pop` actúan al final; `unshift` y `shift`, al principio: sale el {gone} y entra el {added}.",
    ),
    draw(dice) {
      const [a, b, c, added] = dice.ints(1, 9);
      const [remove, add] = [dice.pick(["pop", "shift"]), dice.pick(["push", "unshift"])];
      const rests = [
        [a, b],
        [b, c],
        [a, b, c],
      ];
      return {
        snippet: lines(
          `const list = ${show([a, b, c])};`,
          `list.${remove}();`,
          `list.${add}(${added});`,
          "list",
        ),
        values: { gone: remove === "pop" ? c : a, added },
        options: rests.flatMap((rest) => [show([added, ...rest]), show([...rest, added])]),
      };
    },
  },
  {
    id: "loop-sum",
    explanation: say(
      "With `{test}`, the last turn has `i` at {last}: {terms} = {answer}.",
      "Con `{test}`, en la última vuelta `i` vale {last}: {terms} = {answer}.",
    ),
    draw(dice) {
      const [from, turns, sign] = [dice.int(1, 5), dice.int(2, 4), dice.pick(["<", "<="])];
      const last = from + turns - 1;
      const test = `i ${sign} ${sign === "<" ? last + 1 : last}`;
      const terms = Array.from({ length: turns }, (_, at) => from + at).join(" + ");
      return {
        snippet: lines(
          "let sum = 0;",
          `for (let i = ${from}; ${test}; i++) {`,
          "  sum += i;",
          "}",
          "sum",
        ),
        values: { test, last, terms },
        slips: [
          [test, `i < ${last}`],
          [test, `i < ${last + 2}`],
          ["+= i", "= i"],
          [`i = ${from}`, "i = 0"],
          [`i = ${from}`, `i = ${from + 1}`],
        ],
      };
    },
  },
  {
    id: "filter-map",
    text: EXPRESSION,
    explanation: say(
      "`filter` keeps `{kept}`, and `map` then applies `{change}` to each.",
      "`filter` se queda con `{kept}`, y luego `map` aplica `{change}` a cada uno.",
    ),
    draw(dice) {
      const list = dice.ints(1, 9).slice(0, 4);
      const limit = dice.pick(list.toSorted().slice(1, 3));
      const change = dice.pick(["n * 2", "n + 1", "n * 10", "n - 1"]);
      return {
        snippet: lines(show(list), `  .filter((n) => n > ${limit})`, `  .map((n) => ${change})`),
        values: { kept: show(list.filter((n) => n > limit)), change },
        slips: [
          ["n > ", "n >= "],
          ["n > ", "n < "],
          ["n > ", "n <= "],
          [change, "n"],
          [/n > .*\n.*/, `n >= ${limit})`],
        ],
      };
    },
  },
  {
    id: "typeof",
    text: EXPRESSION,
    explanation: say(
      "`{code}` {does}, so its type is `{answer}`.",
      "`{code}` {does}, así que su tipo es `{answer}`.",
    ),
    draw(dice) {
      const [a, b] = dice.ints(1, 9);
      const [code, does] = dice.pick([
        [`${a} > ${b}`, say("is true or false", "es verdadero o falso")],
        [`"${a}" === ${b}`, say("is a comparison", "es una comparación")],
        [`"${a}" + ${b}`, say("joins text", "concatena texto")],
        [`"${a}${b}"[0]`, say("is a text of one character", "es un texto de un carácter")],
        [
          `"${a}" * ${b}`,
          say("converts the text and multiplies", "convierte el texto y multiplica"),
        ],
        [`"${a}${b}".length`, say("counts characters", "cuenta caracteres")],
        [`[${a}, ${b}]`, say("is an array, a kind of object", "es un array, un tipo de objeto")],
        [`[${a}, ${b}][2]`, say("reads past the end", "lee más allá del final")],
      ]);
      const types = ["boolean", "string", "number", "object", "undefined", "array"];
      return { snippet: `typeof (${code})`, values: { code, does }, options: types.map(show) };
    },
  },
];
