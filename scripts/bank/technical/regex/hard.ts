import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, type Recipe } from "../recipe";
import { MATCHES, spellings } from "./accepts";

export const hard: Recipe[] = [
  {
    id: "backreference",
    ...MATCHES,
    explanation: say(
      "`\\1` and `\\2` repeat the very text that their groups took, so the shape must be {shape}, like `{answer}`.",
      "`\\1` y `\\2` repiten el mismo texto que capturó su grupo, así que la forma debe ser {shape}, como `{answer}`.",
    ),
    draw(dice) {
      const [any, letters] = dice.pick([
        [".", "kmnoptx"],
        ["\\w", "kmnoptx"],
        ["\\d", "1234567"],
      ]);
      const [a, b] = dice.mix([...letters]);
      const [pattern, shape] = dice.pick([
        ["(.)(.)\\2\\1", "ABBA"],
        ["(.)(.)\\1\\2", "ABAB"],
        ["(.)\\1(.)\\2", "AABB"],
        ["((.).)\\2\\1", "ABAAB"],
        ["(.(.))\\1\\2", "ABABB"],
      ]);
      const tail = Array.from({ length: shape.length - 1 }, () => [a, b]);
      const options = spellings([a], ...tail).filter((text) => text !== a.repeat(shape.length));
      return { snippet: `/^${pattern.replaceAll(".", any)}$/`, values: { shape }, options };
    },
  },
  {
    id: "lookaround",
    text: EXPRESSION,
    explanation: say(
      "{rule}, and takes none of it into the match: `{answer}`.",
      "{rule}, sin incluirlo en la coincidencia: `{answer}`.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(11, 98);
      const text = dice.some(3, [`${a}px`, `#${b}`, `${c}em`]).join(" ");
      const ahead = say(
        "A lookahead, `(?=…)`, checks what follows",
        "`(?=…)` comprueba lo que viene después",
      );
      const [pattern, rule] = dice.pick([
        ["\\d+(?=px)", ahead],
        ["\\d+(?=em)", ahead],
        [
          "(?<=#)\\d+",
          say(
            "A lookbehind, `(?<=…)`, checks what comes before",
            "`(?<=…)` comprueba lo que hay justo antes",
          ),
        ],
      ]);
      return {
        snippet: lines(show(text), `  .match(/${pattern}/)[0]`),
        values: { rule },
        options: [`${a}`, `${b}`, `${c}`, `${a}px`, `#${b}`, `${c}em`].map(show),
      };
    },
  },
  {
    id: "negative-lookahead",
    text: EXPRESSION,
    explanation: say(
      "`{unit}` follows {a}, so `\\d+` gives a digit back. What follows `{answer}` is a digit, and the lookahead passes.",
      "Tras {a} va `{unit}`, así que `\\d+` cede un dígito. A `{answer}` le sigue un dígito, y la condición se cumple.",
    ),
    draw(dice) {
      const [a, b] = [dice.ints(1, 9).slice(0, 3).join(""), String(dice.int(12, 98))];
      const [unit, other] = dice.some(2, ["px", "em", "ms", "kg"]);
      return {
        snippet: lines(`"${a}${unit} ${b}${other}"`, `  .match(/\\d+(?!${unit})/)[0]`),
        values: { a, unit: String(unit) },
        options: [a, b, a.slice(1), a.slice(0, 1), b.slice(0, 1), `${b}${other}`].map(show),
      };
    },
  },
  {
    id: "last-index",
    explanation: say(
      "With `g`, `test` goes on from `lastIndex`, where its last match ended, even in another text. A failure resets it to 0.",
      "Con `g`, `test` sigue desde `lastIndex`, donde acabó la última coincidencia, aunque el texto sea otro. Un fallo lo pone a 0.",
    ),
    draw(dice) {
      const texts = [
        dice.pick(["a1", "1a", "7"]),
        ...dice.some(2, ["b2", "12", "ab3", "4b", "ab"]),
      ];
      const outcomes = spellings(["[true, "], ["true, ", "false, "], ["true]", "false]"]);
      return {
        snippet: lines("const re = /\\d/g;", show(texts), "  .map((s) => re.test(s))"),
        options: outcomes,
      };
    },
  },
  {
    id: "backtracking",
    text: EXPRESSION,
    explanation: say(
      "{rule}: of {digits}, the groups get `{answer}`.",
      "{rule}: de {digits}, los grupos reciben `{answer}`.",
    ),
    draw(dice) {
      const digits = dice.ints(1, 9).slice(0, 5).join("");
      const greedy = say(
        "The first group is greedy, and gives back only what the second needs",
        "El primer grupo es voraz y solo cede lo que el segundo necesita",
      );
      const lazy = say(
        "The first group is lazy, and takes only what it must",
        "El primer grupo es perezoso y solo toma lo imprescindible",
      );
      const [pattern, rule] = dice.pick([
        ["(\\d+)(\\d+)", greedy],
        ["(\\d+)(\\d{2,})", greedy],
        ["(\\d+?)(\\d+)", lazy],
        ["(\\d+?)(\\d{1,3})$", lazy],
      ]);
      return {
        snippet: lines(show(digits), `  .match(/${pattern}/)`, "  .slice(1)"),
        values: { rule, digits },
        options: [1, 2, 3, 4, 5].map((cut) => show([digits.slice(0, cut), digits.slice(cut)])),
      };
    },
  },
  {
    id: "last-capture",
    text: EXPRESSION,
    explanation: say("{rule}: `{answer}`."),
    draw(dice) {
      const [a, b, c] = dice.mix([..."abcdxyz"]).map((letter) => letter + dice.int(1, 9));
      const [pattern, rule] = dice.pick([
        [
          "(\\w\\d)+",
          say(
            "A repeated group keeps only what it took on its last turn",
            "Un grupo que se repite solo conserva lo que capturó en su última vuelta",
          ),
        ],
        [
          "(\\w\\d){2}",
          say(
            "A repeated group keeps only its last turn, here the second",
            "Un grupo que se repite solo conserva su última vuelta, aquí la segunda",
          ),
        ],
        [
          "(\\w\\d)+?",
          say(
            "`+?` is content with one turn, so the group holds the first pair",
            "`+?` se conforma con una vuelta, así que el grupo guarda la primera pareja",
          ),
        ],
        [
          "((?:\\w\\d)+)",
          say(
            "`(?:…)` captures nothing, and group 1 wraps all the repeats",
            "`(?:…)` no captura, y el grupo 1 envuelve todas las repeticiones",
          ),
        ],
      ]);
      return {
        snippet: lines(`"${a}${b}${c}"`, `  .match(/${pattern}/)[1]`),
        values: { rule },
        options: [a, b, c, `${a}${b}`, `${a}${b}${c}`].map(show),
      };
    },
  },
  {
    id: "first-alternative",
    text: EXPRESSION,
    explanation: say(
      "The match that starts earliest wins and, there, the first alternative that fits, not the longest: `{answer}`.",
      "Gana la coincidencia que empieza antes y, en ese punto, la primera alternativa que encaja, no la más larga: `{answer}`.",
    ),
    draw(dice) {
      const [word, pieces] = dice.pick([
        ["database", "data database base tab dat"],
        ["javascript", "java javascript script rip jav"],
        ["password", "pass password word sword pas"],
        ["keyboard", "key keyboard board boar keyb"],
        ["notebook", "note notebook book ebook not"],
      ]);
      const alternatives = dice.some(4, pieces.split(" "));
      return {
        snippet: lines(`"${word}".match(`, `  /${alternatives.join("|")}/`, ")[0]"),
        options: alternatives.map(show),
      };
    },
  },
];
