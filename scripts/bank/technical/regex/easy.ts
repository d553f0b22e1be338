import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, type Recipe } from "../recipe";
import { MATCHES, spellings } from "./accepts";

const QUANTIFIERS = [
  ["+", say("once or more", "una o más veces")],
  ["*", say("any number of times, even none", "cero o más veces")],
  ["?", say("once or not at all", "una vez o ninguna")],
] as const;

export const easy: Recipe[] = [
  {
    id: "quantifier",
    ...MATCHES,
    explanation: say(
      "`{sign}` applies only to the `{b}` before it, which may come {times}: `{answer}` fits.",
      "`{sign}` solo afecta a la `{b}` anterior, que puede aparecer {times}: `{answer}` encaja.",
    ),
    draw(dice) {
      const [a = "", b = "", c = ""] = dice.pick(["cat", "dog", "pin", "sun", "map"]);
      const [sign, times] = dice.pick(QUANTIFIERS);
      return {
        snippet: `/^${a}${b}${sign}${c}$/`,
        values: { sign, b, times },
        options: [
          ...spellings([a], ["", b, b + b, b + b + b, `${b}x`, b + sign, b + a + b], [c]),
          a + b,
          a + b + b,
          a + b + c + c,
        ],
      };
    },
  },
  {
    id: "range",
    ...MATCHES,
    explanation: say(
      "Each `[ ]` takes one character of its range: a letter from {from} to {to}, then a digit from {low} to {high}.",
      "Cada `[ ]` admite un carácter de su rango: una letra de la {from} a la {to} y luego un dígito del {low} al {high}.",
    ),
    draw(dice) {
      const [from, to, outside] = dice.pick([
        ["a", "c", "d"],
        ["a", "f", "g"],
        ["b", "e", "a"],
        ["c", "f", "b"],
      ]);
      const [low, high] = [dice.int(1, 3), dice.int(5, 8)];
      const digits = [low - 1, low, low + 1, high, high + 1].map(String);
      return {
        snippet: `/^[${from}-${to}][${low}-${high}]$/`,
        values: { from, to, low, high },
        options: [...spellings([from, to, outside], digits), `${low}${from}`, from],
      };
    },
  },
  {
    id: "exact-count",
    ...MATCHES,
    explanation: say(
      "`\\d` is a digit and the braces say how many: exactly {a}, a hyphen, and exactly {b}.",
      "`\\d` es un dígito y las llaves dicen cuántos: exactamente {a}, un guion y exactamente {b}.",
    ),
    draw(dice) {
      const [a, b] = [dice.int(2, 4), dice.int(2, 5)];
      const runs = (count: number): string[] =>
        [-1, 0, 1].map((more) =>
          dice
            .ints(0, 9)
            .slice(0, count + more)
            .join(""),
        );
      return {
        snippet: `/^\\d{${a}}-\\d{${b}}$/`,
        values: { a, b },
        options: spellings(runs(a), ["-"], runs(b)),
      };
    },
  },
  {
    id: "anchor",
    ...MATCHES,
    explanation: say(
      "{rule} with `{piece}`, as `{answer}` does.",
      "{rule} `{piece}`, como `{answer}`.",
    ),
    draw(dice) {
      const [piece, words] = dice.pick([
        ["cat", "catalog category bobcat tomcat locate scatter educate"],
        ["art", "article artist smart restart party earth charter"],
        ["one", "onerous oneself phone milestone money honest pioneer"],
        ["log", "login logic blog catalog slogan biology clogged"],
        ["end", "endless ending send weekend render agenda calendar"],
        ["port", "portal portable import support sports reporter exported"],
      ]);
      const [pattern, rule] = dice.pick([
        [
          `^${piece}`,
          say(
            "`^` marks the start, so the text must begin",
            "`^` marca el principio, así que el texto debe empezar por",
          ),
        ],
        [
          `${piece}$`,
          say(
            "`$` marks the end, so the text must finish",
            "`$` marca el final, así que el texto debe acabar en",
          ),
        ],
      ]);
      return { snippet: `/${pattern}/`, values: { rule, piece }, options: words.split(" ") };
    },
  },
  {
    id: "dot",
    ...MATCHES,
    explanation: say(
      "`.` stands for exactly one character of any kind, and `\\.` only for a real dot, which must come after the `{before}`.",
      "`.` equivale a un carácter cualquiera, y `\\.` solo a un punto de verdad, que debe ir tras la `{before}`.",
    ),
    draw(dice) {
      const [a = "", b = "", c = ""] = dice.pick(["abc", "xyz", "rgb", "sql", "dns", "ftp"]);
      const [pattern, before] = dice.pick([
        [`${a}.${b}\\.${c}`, b],
        [`${a}\\.${b}.${c}`, a],
      ]);
      const between = [".", "-", "7", ""];
      return {
        snippet: `/^${pattern}$/`,
        values: { before },
        options: spellings([a], between, [b], between, [c]),
      };
    },
  },
  {
    id: "first-number",
    text: EXPRESSION,
    explanation: say(
      "`{pattern}` takes {rule}, at the first place where it can: `{answer}`.",
      "`{pattern}` toma {rule}, en el primer sitio donde puede: `{answer}`.",
    ),
    draw(dice) {
      const [a, b] = [String(dice.int(102, 987)), String(dice.int(12, 98))];
      const word = dice.pick(["room", "gate", "bus", "page"]);
      const [pattern, rule] = dice.pick([
        ["\\d", say("a single digit", "un solo dígito")],
        ["\\d+", say("a whole run of digits", "todos los dígitos seguidos")],
        ["\\d\\d", say("exactly two digits", "exactamente dos dígitos")],
      ]);
      return {
        snippet: lines(`"${word} ${a}-${b}"`, `  .match(/${pattern}/)[0]`),
        values: { pattern, rule },
        options: [a, b, a.slice(0, 1), a.slice(0, 2), b.slice(1), a + b].map(show),
      };
    },
  },
  {
    id: "global-flag",
    text: EXPRESSION,
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const word = dice.pick(["Alabama", "Atacama", "Eleven", "Orinoco", "Ankara", "Element"]);
      const letter = word.charAt(0).toLowerCase();
      const [flags, rule] = dice.pick([
        [
          "",
          say(
            "With no flags, only the first match changes, and case matters",
            "Sin flags solo cambia la primera coincidencia, y se distinguen las mayúsculas",
          ),
        ],
        [
          "g",
          say(
            "`g` replaces every match, but without `i` the capital is not one",
            "`g` sustituye todas las coincidencias, pero sin `i` la mayúscula no cuenta",
          ),
        ],
        [
          "i",
          say(
            "`i` ignores case, but without `g` only the first match changes",
            "`i` no distingue mayúsculas, pero sin `g` solo cambia la primera coincidencia",
          ),
        ],
        [
          "gi",
          say(
            "`g` replaces every match, and `i` lets the capital be one",
            "`g` sustituye todas las coincidencias, y con `i` cuenta también la mayúscula",
          ),
        ],
      ]);
      return {
        snippet: `"${word}".replace(/${letter}/${flags}, "*")`,
        values: { rule },
        options: ["", "g", "i", "gi"].map((each) =>
          show(word.replace(new RegExp(letter, each), "*")),
        ),
      };
    },
  },
];
