import { say } from "../../draft";
import { show } from "../evaluate";
import { EXPRESSION, lines, type Recipe } from "../recipe";
import { MATCHES, MISMATCHES, spellings } from "./accepts";

const CLASSES = {
  "/^\\d+$/": say("only digits", "solo dígitos"),
  "/^\\D+$/": say("anything but digits", "cualquier cosa menos dígitos"),
  "/^\\w+$/": say("only letters, digits and `_`", "solo letras, dígitos y `_`"),
  "/^\\S+$/": say("anything but white space", "cualquier cosa menos espacios"),
  "/^[a-z]+$/": say("only small letters", "solo letras minúsculas"),
  "/^[^a-z]+$/": say("anything but small letters", "cualquier cosa menos letras minúsculas"),
};

export const medium: Recipe[] = [
  {
    id: "greedy",
    text: EXPRESSION,
    explanation: say(
      "{rule} `{close}` that it can: `{answer}`.",
      "{rule} `{close}` posible: `{answer}`.",
    ),
    draw(dice) {
      const [a, b, c] = dice.mix([..."abcdxyz"]);
      const [open, close] = dice.pick([
        ["<", ">"],
        ["{", "}"],
        ["#", ";"],
      ]);
      const [one, two, three] = [a, b, c].map((letter) => open + letter + close);
      const [any, rule] = dice.pick([
        [
          ".+",
          say("`.+` is greedy, and runs on to the last", "`.+` es voraz y llega hasta el último"),
        ],
        [
          ".+?",
          say(
            "`.+?` is lazy, and stops at the first",
            "`.+?` es perezoso y se detiene en el primer",
          ),
        ],
      ]);
      const whole = `${one}${two}${three}`;
      return {
        snippet: lines(`"${whole}!"`, `  .match(/${open}${any}${close}/)[0]`),
        values: { rule, close },
        options: [one, three, `${one}${two}`, whole, `${whole}!`, a, whole.slice(1, -1)].map(show),
      };
    },
  },
  {
    id: "alternation",
    ...MISMATCHES,
    explanation: say(
      "`|` splits the whole pattern: it asks to start with `{a}` or to end in `{b}`. `{answer}` does neither.",
      "`|` parte el patrón entero: pide empezar por `{a}` o acabar en `{b}`. `{answer}` no cumple ninguna de las dos.",
    ),
    draw(dice) {
      const [a, b] = dice.mix(["cat", "dog", "hen", "fox", "owl"]);
      const options = [
        `${a}s`,
        `${b}s`,
        `my${a}`,
        `my${b}`,
        a + b,
        b + a,
        `${a}-2`,
        `2-${b}`,
        `2-${a}`,
        `${b}-2`,
      ];
      return { snippet: `/^${a}|${b}$/`, values: { a, b }, options };
    },
  },
  {
    id: "reorder-groups",
    text: EXPRESSION,
    explanation: say(
      "Groups are numbered from the left, from 1: `$1` is {a} and `$2` is {b}. What the match leaves, `-{c}`, stays.",
      "Los grupos se numeran desde 1: `$1` es {a} y `$2` es {b}. Lo que no entra en la coincidencia, `-{c}`, se conserva.",
    ),
    draw(dice) {
      const [a, b, c] = dice.ints(10, 31);
      const template = dice.pick(["$2/$1", "$2", "$1", "$2:$1"]);
      const read = (one: number, two: number): string =>
        template.replace("$1", `${one}`).replace("$2", `${two}`);
      return {
        snippet: lines(`"${a}-${b}-${c}".replace(`, `  /(\\d+)-(\\d+)/, "${template}")`),
        values: { a, b, c },
        options: [
          read(a, b),
          read(b, a),
          read(b, c),
          `${read(b, a)}-${c}`,
          `${a}-${read(b, c)}`,
          `${a}-${read(c, b)}`,
        ].map(show),
      };
    },
  },
  {
    id: "word-boundary",
    text: EXPRESSION,
    explanation: say(
      "`\\b` is the edge of a word. A hyphen or a dot makes one, but `_` and digits do not. It matches in {found}.",
      "`\\b` es el borde de una palabra: lo crean un guion o un punto, pero no `_` ni un dígito. Coincide en {found}.",
    ),
    draw(dice) {
      const word = dice.pick(["id", "log", "cat", "key"]);
      const forms = [
        `${word}-x`,
        `x.${word}`,
        `${word}_x`,
        `${word}2`,
        `${word}s`,
        `x_${word}`,
        `(${word})`,
      ];
      const words = dice.some(5, [word, ...dice.some(4, forms)]);
      const found = words.filter((each) => new RegExp(`\\b${word}\\b`).test(each));
      return {
        snippet: lines(show(words.join(" ")), `  .match(/\\b${word}\\b/g).length`),
        values: { found: found.map((each) => `\`${each}\``).join(", ") },
        options: [1, 5],
      };
    },
  },
  {
    id: "which-class",
    proof: "gap",
    language: "plain",
    text: say(
      "Which pattern accepts each ✓ and no ✗?",
      "¿Qué patrón acepta todos los ✓ y ningún ✗?",
    ),
    explanation: say(
      "`{answer}` accepts {does}, so of these it takes {kept}.",
      "`{answer}` admite {does}, así que de estos acepta {kept}.",
    ),
    draw(dice) {
      const patterns = dice.mix(Object.entries(CLASSES));
      const [[pattern, does]] = patterns;
      const texts = [
        dice.pick(["abc", "pond"]),
        dice.pick(["42", "2048"]),
        dice.pick(["a_1", "x9"]),
        dice.pick(["a-b", "x.y"]),
        dice.pick(["1 2", "A B"]),
      ];
      const kept = texts.filter((text) => new RegExp(pattern.slice(1, -1)).test(text));
      return {
        snippet: lines(
          ...texts.map((text) => `${kept.includes(text) ? "✓" : "✗"} ${text}`).toSorted(),
        ),
        program: `${show(texts)}.filter((text) => ___.test(text))`,
        values: { does, kept: kept.map((text) => `\`${text}\``).join(", ") },
        options: patterns.map(([each]) => each),
      };
    },
  },
  {
    id: "split",
    text: EXPRESSION,
    explanation: say("{rule}: {answer} pieces.", "{rule}: {answer} trozos."),
    draw(dice) {
      const gaps = [dice.pick([",", ";"]), dice.pick([",,", ";,", ",;;"]), dice.pick([";", ",;"])];
      const letters = [..."abcd"].slice(0, dice.int(3, 4));
      const text = letters.map((letter, at) => (gaps[at - 1] ?? "") + letter).join("");
      const [pattern, rule] = dice.pick([
        [
          "[,;]",
          say(
            "Each separator makes its own cut, so two in a row leave an empty piece between them",
            "Cada separador hace su propio corte, así que dos seguidos dejan un trozo vacío en medio",
          ),
        ],
        [
          "[,;]+",
          say(
            "With `+`, a run of separators makes one cut, so no piece is empty",
            "Con `+`, varios separadores seguidos hacen un solo corte y no queda ningún trozo vacío",
          ),
        ],
        [
          "([,;]+)",
          say(
            "A capturing group puts each run of separators in the result too",
            "Un grupo de captura añade también al resultado cada racha de separadores",
          ),
        ],
      ]);
      return {
        snippet: lines(show(text), `  .split(/${pattern}/).length`),
        values: { rule },
        slips: ["[,;]", "[,;]+", "([,;]+)", ",;"].map((other) => [pattern, other]),
      };
    },
  },
  {
    id: "repeated-group",
    ...MATCHES,
    explanation: say(
      "The braces repeat the whole group `{unit}`, from {least} to {most} times, and then comes one `{end}`.",
      "Las llaves repiten el grupo `{unit}` entero, de {least} a {most} veces, y después va una `{end}`.",
    ),
    draw(dice) {
      const [unit, end] = dice.pick([
        ["ab", "c"],
        ["ha", "s"],
        ["no", "w"],
        ["la", "x"],
        ["go", "l"],
      ]);
      const least = dice.int(1, 3);
      const counts = [1, 2, 3, 4, 5];
      const bodies = counts.flatMap((count) => [
        unit.repeat(count),
        unit + unit.charAt(1).repeat(count),
      ]);
      return {
        snippet: `/^(${unit}){${least},${least + 1}}${end}$/`,
        values: { unit, least, most: least + 1, end },
        options: spellings(bodies, [end]),
      };
    },
  },
];
