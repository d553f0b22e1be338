import type { Wording } from "../../../../lib/games/questions/kind";
import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, GAP, lines, type Recipe } from "../recipe";

const SEARCHES = {
  find: say("gives the first item that passes", "da el primer elemento que cumple la condición"),
  findLast: say("gives the last item that passes", "da el último elemento que cumple la condición"),
  findIndex: say(
    "gives the position of the first that passes",
    "da la posición del primero que cumple la condición",
  ),
  filter: say(
    "gives all that pass, in an array",
    "da en un array todos los que cumplen la condición",
  ),
  some: say("tells whether any item passes", "dice si alguno cumple la condición"),
  every: say("tells whether all items pass", "dice si todos cumplen la condición"),
};

export const medium: Recipe[] = [
  {
    id: "alias",
    explanation: say(
      "Assigning an array copies nothing, and a push shows through all its names. Here `b` is {b} and `c` is {c}.",
      "Asignar un array no lo copia: un `push` se ve desde todos sus nombres. Aquí `b` es {b} y `c` es {c}.",
    ),
    draw(dice) {
      const [x, y, z] = dice.ints(1, 9);
      const copy = dice.pick(["[...a]", "a.slice()", "Array.from(a)"]);
      const [b, c] = dice.pick([
        ["a", copy],
        [copy, "a"],
        ["a", "b"],
        [copy, "b"],
      ]);
      const nature = (same: boolean): Wording =>
        same ? say("`a` itself", "el propio `a`") : say("a copy", "una copia");
      return {
        snippet: lines(
          `const a = [${x}];`,
          `const b = ${b};`,
          `const c = ${c};`,
          `b.push(${y});`,
          `c.push(${z});`,
          "a",
        ),
        values: { b: nature(b === "a"), c: nature((c === "b" ? b : c) === "a") },
        options: [[x], [x, y], [x, z], [x, y, z]].map(show),
      };
    },
  },
  {
    id: "default-sort",
    text: EXPRESSION,
    explanation: say("{rule}."),
    draw(dice) {
      const [small, big] = [dice.int(5, 9), dice.int(1, 4) * dice.pick([10, 100])];
      const list = dice.some(4, [small, big, dice.int(1, 4), dice.int(11, 19) * 5]);
      const asText = say(
        'With no comparator, `sort` compares as text, where `"{big}"` is less than `"{small}"`',
        'Sin comparador, `sort` compara como texto, y `"{big}"` es menor que `"{small}"`',
      );
      const calls = [
        [".sort()", asText],
        [".sort().reverse()", asText],
        [
          ".sort((a, b) => a - b)",
          say(
            "A negative result puts `a` first, so `a - b` sorts upwards: {small} before {big}",
            "Un resultado negativo pone `a` delante, así que `a - b` ordena de menor a mayor: {small} antes que {big}",
          ),
        ],
        [
          ".sort((a, b) => b - a)",
          say(
            "A negative result puts `a` first, so `b - a` sorts downwards: {big} before {small}",
            "Un resultado negativo pone `a` delante, así que `b - a` ordena de mayor a menor: {big} antes que {small}",
          ),
        ],
      ] as const;
      const [call, rule] = dice.pick(calls);
      return {
        snippet: lines(show(list), `  ${call}`),
        values: { rule, small, big },
        slips: calls.map(([other]) => [call, other]),
      };
    },
  },
  {
    id: "nullish",
    explanation: say(
      "`||` replaces any falsy value, and `??` only `null` and `undefined`. With `{a}` and `{b}`, that gives `{answer}`.",
      "`||` sustituye cualquier valor falsy; `??`, solo `null` y `undefined`. Con `{a}` y `{b}` queda `{answer}`.",
    ),
    draw(dice) {
      const [x, y] = dice.ints(1, 9);
      const [a = "", b = ""] = dice.some(2, ["0", '""', "false", "null"]);
      const [first, second] = dice.some(2, ["||", "??"]);
      return {
        snippet: lines(`const a = ${a};`, `const b = ${b};`, `[a ${first} ${x}, b ${second} ${y}]`),
        values: { a, b },
        options: [a, x].flatMap((left) => [b, y].map((right) => `[${left}, ${right}]`)),
      };
    },
  },
  {
    id: "rest",
    explanation: say(
      "Each name or empty slot takes one item, {taken} in all, and `...rest` gathers what is left: `{answer}`.",
      "Cada nombre o hueco consume un elemento, {taken} en total, y `...rest` recoge los demás: `{answer}`.",
    ),
    draw(dice) {
      const list = dice.ints(1, 9).slice(0, 5);
      const head = dice.pick(["a, ,", ", a,", "a, b,", "a, , b,", ", , a,", ","]);
      return {
        snippet: lines(`const list = ${show(list)};`, `const [${head} ...rest] = list;`, "rest"),
        values: { taken: head.split(",").length - 1 },
        options: [0, 1, 2, 3, 4].map((from) => show(list.slice(from))),
      };
    },
  },
  {
    id: "reduce",
    text: EXPRESSION,
    explanation: say(
      "`reduce` starts from {origin}, and goes on from the left: {steps} = {answer}.",
      "`reduce` parte {origin} y sigue de izquierda a derecha: {steps} = {answer}.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(1, 9);
      const start = dice.pick([null, 10, 20]);
      const origin = start
        ? say("the initial value", "del valor inicial")
        : say(
            "the first item, as it has no initial value",
            "del primer elemento, al no haber valor inicial,",
          );
      return {
        snippet: lines(
          `${show([a, b, c])}.reduce(`,
          `  (acc, n) => acc - n${start ? `, ${start}` : ""}`,
          ")",
        ),
        values: { origin, steps: [start, a, b, c].filter(Boolean).join(" − ") },
        slips: [
          ["acc - n", "n - acc"],
          ["acc - n", "acc + n"],
          ["reduce", "reduceRight"],
        ],
        options: [a - b - c, -a - b - c, (start ?? b) - c],
      };
    },
  },
  {
    id: "search-method",
    ...GAP,
    explanation: say("`{answer}` {does}: here, `{goal}`.", "`{answer}` {does}: aquí, `{goal}`."),
    draw(dice) {
      const methods = dice.mix(Object.entries(SEARCHES));
      return {
        snippet: lines(show(dice.ints(4, 19).slice(0, 4)), `  .___((n) => n > ${dice.int(8, 12)})`),
        values: { does: methods[0][1] },
        options: methods.map(([name]) => name),
      };
    },
  },
  {
    id: "spread-order",
    explanation: say(
      "In an object literal the last value of a key wins, spread or not: `x` ends as {x} and `y` as {y}.",
      "En un objeto literal gana el último valor de cada clave, venga o no de un spread: `x` queda en {x} e `y` en {y}.",
    ),
    draw(dice) {
      const [a, b, c, d] = dice.ints(1, 9);
      const parts = dice.some(3, ["...a", `x: ${c}`, `y: ${d}`]);
      const wins = (part: string): boolean => parts.indexOf(part) > parts.indexOf("...a");
      return {
        snippet: lines(
          `const a = { x: ${a}, y: ${b} };`,
          `const b = { ${parts.join(", ")} };`,
          "[b.x, b.y]",
        ),
        values: { x: wins(`x: ${c}`) ? c : a, y: wins(`y: ${d}`) ? d : b },
        options: [
          [a, b],
          [a, d],
          [c, b],
          [c, d],
        ].map(show),
      };
    },
  },
];
