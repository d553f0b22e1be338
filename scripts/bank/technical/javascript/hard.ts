import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, PRINTS, type Recipe } from "../recipe";

const ORDERS = ["1 2 3", "1 3 2", "2 1 3", "2 3 1", "3 1 2", "3 2 1"];

export const hard: Recipe[] = [
  {
    id: "event-loop",
    text: PRINTS,
    explanation: say(
      "Synchronous code goes first, wherever it is ({now}), then microtasks ({soon}), and timers last ({late}).",
      "Primero lo síncrono, esté donde esté ({now}); luego las microtareas ({soon}); al final, los temporizadores ({late}).",
    ),
    draw(dice) {
      const [now = 0, soon = 0, late = 0] = dice.some(3, [1, 2, 3]);
      const calls = {
        [now]: dice.pick([
          `log(${now});`,
          `new Promise(() => log(${now}));`,
          `(async () => log(${now}))();`,
        ]),
        [soon]: dice.pick([
          `queueMicrotask(() => log(${soon}));`,
          `Promise.resolve(${soon}).then(log);`,
        ]),
        [late]: `setTimeout(() => log(${late}), 0);`,
      };
      const snippet = lines("const log = console.log;", ...Object.values(calls));
      return { snippet, values: { now, soon, late }, options: ORDERS };
    },
  },
  {
    id: "await-order",
    text: PRINTS,
    explanation: say(
      "An async function runs at once up to its first `await`. The rest ({late}) waits for the caller's code to end.",
      "Una función async se ejecuta al instante hasta su primer `await`. El resto ({late}) espera a que acabe el código que la llamó.",
    ),
    draw(dice) {
      const [a, late, c, d] = dice.some(4, [1, 2, 3, 4]);
      const [calls, orders] = dice.pick([
        [
          `log(${c}); f(); log(${d});`,
          [
            [c, a, late, d],
            [c, d, a, late],
            [a, late, c, d],
            [a, c, d, late],
            [c, d, late, a],
            [c, late, a, d],
          ],
        ],
        [
          `f(); log(${c}); log(${d});`,
          [
            [a, late, c, d],
            [c, d, a, late],
            [a, c, late, d],
            [c, a, d, late],
            [c, a, late, d],
          ],
        ],
      ]);
      return {
        snippet: lines(
          "const log = console.log;",
          "async function f() {",
          `  log(${a}); await null; log(${late});`,
          "}",
          calls,
        ),
        values: { late: `${late}` },
        options: orders.map((order) => order.join(" ")),
      };
    },
  },
  {
    id: "loop-closure",
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [from, keyword] = [dice.int(0, 6), dice.pick(["var", "var", "let"])];
      const to = from + dice.int(2, 3);
      const turns = Array.from({ length: to - from }, (_, at) => from + at);
      const rule =
        keyword === "var"
          ? say(
              `\`var\` makes one \`i\` for all the functions, and the loop leaves it at ${to}`,
              `\`var\` crea una sola \`i\` para todas las funciones, y el bucle la deja en ${to}`,
            )
          : say(
              "`let` makes a new `i` at each turn, so each function keeps its own",
              "`let` crea una `i` nueva en cada vuelta, y cada función conserva la suya",
            );
      const same = [from, to - 1, to].map((value) => turns.map(() => value));
      return {
        snippet: lines(
          "const fs = [];",
          `for (${keyword} i = ${from}; i < ${to}; i++) {`,
          "  fs.push(() => i);",
          "}",
          "fs.map((f) => f())",
        ),
        values: { rule },
        options: [...same, turns, turns.map((turn) => turn + 1)].map(show),
      };
    },
  },
  {
    id: "shallow-copy",
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [a, b, c, d] = dice.ints(1, 9);
      const shallow = say(
        "The copy is shallow, so `n` is its own but the `in` object is shared",
        "La copia es superficial: `n` es propia, pero el objeto `in` se comparte",
      );
      const [copy, rule] = dice.pick([
        ["{ ...a }", shallow],
        ["Object.assign({}, a)", shallow],
        [
          "Object.create(a)",
          say(
            "Setting `b.n` shadows the prototype's, but `b.in` is the very object in `a`",
            "Asignar `b.n` oculta la del prototipo, pero `b.in` es el mismo objeto que hay en `a`",
          ),
        ],
        [
          "structuredClone(a)",
          say(
            "`structuredClone` copies every level, so `a` is untouched",
            "`structuredClone` copia todos los niveles, así que `a` no cambia",
          ),
        ],
        [
          "Object.assign(a, {})",
          say(
            "`Object.assign` returns its first argument, so `b` is `a` itself",
            "`Object.assign` devuelve su primer argumento, así que `b` es el propio `a`",
          ),
        ],
      ]);
      return {
        snippet: lines(
          `const a = { n: ${a}, in: { n: ${b} } };`,
          `const b = ${copy};`,
          `b.n = ${c};`,
          `b.in.n = ${d};`,
          "[a.n, a.in.n]",
        ),
        values: { rule },
        options: [
          [a, b],
          [a, d],
          [c, b],
          [c, d],
        ].map(show),
      };
    },
  },
  {
    id: "map-parse-int",
    text: EXPRESSION,
    explanation: say(
      '`map` also passes the index, which `parseInt` takes as the base: 0 means 10, 1 is invalid, and `"{last}"` is read in base 2.',
      '`map` pasa también el índice, y `parseInt` lo toma como base: 0 equivale a 10, 1 no es válida y `"{last}"` se lee en base 2.',
    ),
    draw(dice) {
      const [a, b] = dice.ints(2, 12);
      const last = dice.pick([10, 11, 100, 101, 110, 3, 7]);
      const thirds = [last, NaN, parseInt(String(last), 2), 0];
      return {
        snippet: lines(show([a, b, last].map(String)), "  .map(parseInt)"),
        values: { last },
        options: [
          [a, b],
          [a, NaN],
          [NaN, NaN],
        ].flatMap((two) => thirds.map((third) => show([...two, third]))),
      };
    },
  },
  {
    id: "finally",
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [start, add, times] = dice.ints(2, 6);
      const overrides = dice.pick([true, false]);
      const [sum, product] = [start + add, (start + add) * times];
      const rule = overrides
        ? say(
            `A \`return\` in \`finally\` replaces the ${sum} that \`try\` was returning`,
            `Un \`return\` en \`finally\` sustituye al ${sum} que iba a devolver \`try\``,
          )
        : say(
            `\`return\` has already taken ${sum} when \`finally\` runs and changes \`n\``,
            `\`return\` ya ha tomado el ${sum} cuando \`finally\` se ejecuta y cambia \`n\``,
          );
      return {
        snippet: lines(
          `let n = ${start};`,
          "function f() {",
          `  try { return n += ${add}; }`,
          `  finally { ${overrides ? "return " : ""}n *= ${times}; }`,
          "}",
          "[f(), n]",
        ),
        values: { rule },
        options: [
          [sum, sum],
          [sum, product],
          [product, product],
          [product, sum],
          [start * times, start * times],
          [start * times + add, start * times + add],
        ].map(show),
      };
    },
  },
  {
    id: "default-parameter",
    explanation: say(
      "A default applies only to `undefined`. `{given}` is a value like any other, and stays.",
      "El valor por defecto solo sustituye a `undefined`. `{given}` es un valor como otro cualquiera y se conserva.",
    ),
    draw(dice) {
      const [x, y] = dice.ints(1, 9);
      const given = dice.pick(["null", "null", "NaN", '""', "false"]);
      const [a, b] = dice.some(2, [given, "undefined"]);
      return {
        snippet: lines(
          `function f(a = ${x}, b = ${y}) {`,
          "  return [a, b];",
          "}",
          `f(${a}, ${b})`,
        ),
        values: { given },
        options: [a, x].flatMap((left) => [b, y].map((right) => `[${left}, ${right}]`)),
      };
    },
  },
];
