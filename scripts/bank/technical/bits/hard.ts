import { say } from "../../draft";
import { LAST_LINE, lines, type Recipe } from "../recipe";
import { binary, hex, reversed } from "./notation";

export const hard: Recipe[] = [
  {
    id: "lowest-bit",
    text: LAST_LINE,
    explanation: say(
      "`{code}` {does}: `{before}` becomes `{after}`, which is {answer}.",
      "`{code}` {does}: `{before}` pasa a `{after}`, que es {answer}.",
    ),
    draw(dice) {
      const n = dice.pick([3, 5, 7, 9, 11, 13]) << dice.int(1, 3);
      const [code, after, does] = dice.pick([
        ["n & (n - 1)", n & (n - 1), say("clears the lowest set bit", "apaga el bit a 1 más bajo")],
        [
          "n & -n",
          n & -n,
          say("keeps only the lowest set bit", "conserva solo el bit a 1 más bajo"),
        ],
        ["n | (n - 1)", n | (n - 1), say("sets the trailing zeros", "pone a 1 los ceros finales")],
      ]);
      return {
        snippet: lines(`const n = ${n};`, code),
        values: { code, does, before: binary(n, 7), after: binary(after, 7) },
        options: [n & (n - 1), n & -n, n | (n - 1), n - 1, n, 0, n ^ (n - 1)],
      };
    },
  },
  {
    id: "negative-shift",
    explanation: say(
      "`>>` keeps the sign and rounds down, not towards zero: {a} ÷ {factor} falls between {answer} and {above}.",
      "`>>` conserva el signo y redondea hacia abajo, no hacia cero: {a} ÷ {factor} cae entre {answer} y {above}.",
    ),
    draw(dice) {
      const [a, by] = [-(dice.int(4, 20) * 2 + 1), dice.int(1, 3)];
      const above = Math.ceil(a / 2 ** by);
      return {
        snippet: `${a} >> ${by}`,
        values: { a, factor: 2 ** by, above },
        options: [above, -above, a / 2 ** by, a * 2 ** by, a >> (by - 1), a >> (by + 1)],
      };
    },
  },
  {
    id: "bit-field",
    explanation: say(
      "A hex digit is 4 bits: `>> {by}` drops {dropped} from the right, and `{mask}` keeps the last {kept} of the rest: `{answer}`.",
      "Una cifra hex son 4 bits: `>> {by}` quita {dropped} por la derecha y `{mask}` conserva las {kept} últimas del resto: `{answer}`.",
    ),
    draw(dice) {
      const value = dice
        .ints(1, 15)
        .slice(0, 6)
        .reduce((all, digit) => all * 16 + digit);
      const [dropped, kept] = [dice.int(1, 3), dice.int(2, 3)];
      const mask = 16 ** kept - 1;
      const snippet = `(${hex(value)} >> ${dropped * 4}) & ${hex(mask)}`;
      return {
        snippet,
        program: `"0x" + (${snippet}).toString(16).toUpperCase()`,
        values: { by: dropped * 4, dropped, kept, mask: hex(mask) },
        options: [0, 4, 8, 12, 16].map((by) => hex((value >> by) & mask)),
      };
    },
  },
  {
    id: "endianness",
    language: "plain",
    text: say(
      "What are these bytes as a 32-bit {order} integer?",
      "¿Cuánto valen estos bytes como entero {order} de 32 bits?",
    ),
    explanation: say(
      "{rule}, `{first}`. The digits inside each byte keep their order.",
      "{rule}, `{first}`. Las cifras de cada byte no cambian de orden.",
    ),
    draw(dice) {
      const [a, b, c, d] = dice.mix(["1A", "2B", "3C", "4D", "5E", "6F", "A7", "C8", "E9"]);
      const little = dice.pick([true, true, true, false]);
      const orders = [a + b + c + d, d + c + b + a, b + a + d + c, c + d + a + b];
      return {
        snippet: [a, b, c, d].join(" "),
        program: `"0x" + new DataView(Uint8Array.of(0x${a}, 0x${b}, 0x${c}, 0x${d}).buffer).getUint32(0, ${little}).toString(16).toUpperCase()`,
        values: {
          order: little ? "little-endian" : "big-endian",
          rule: little
            ? say(
                "Little-endian starts with the least significant byte",
                "En little-endian va primero el byte menos significativo",
              )
            : say(
                "Big-endian starts with the most significant byte",
                "En big-endian va primero el byte más significativo",
              ),
          first: a,
        },
        options: [...orders, ...orders.slice(0, 2).map(reversed)].map((digits) => `0x${digits}`),
      };
    },
  },
  {
    id: "exact-float",
    proof: "source",
    text: say(
      "Which of these does a binary float store exactly?",
      "¿Cuál de estos se guarda exacto en coma flotante binaria?",
    ),
    explanation: say(
      "Only a fraction over a power of two ends in binary: `{answer}` is {top}/{bottom}. The others repeat for ever.",
      "En binario solo terminan las fracciones con una potencia de 2 como denominador: `{answer}` es {top}/{bottom}. Las demás son periódicas.",
    ),
    draw(dice) {
      const bottom = dice.pick([4, 8, 8, 16]);
      const top = dice.int(0, bottom - 1) * 2 + 1;
      const inexact = [
        0.1, 0.2, 0.35, 0.55, 0.025, 0.225, 0.325, 0.675, 0.725, 0.0125, 0.4125, 0.95,
      ];
      return {
        values: { top, bottom },
        options: [
          top / bottom,
          ...inexact.map((each) => `${dice.int(0, 1)}${String(each).slice(1)}`),
        ],
        holds: (option) => Number(option).toFixed(60) === option.padEnd(62, "0"),
      };
    },
  },
  {
    id: "utf-8",
    text: say(
      "How many bytes does `{word}` take in UTF-8?",
      "¿Cuántos bytes ocupa `{word}` en UTF-8?",
    ),
    explanation: say(
      "ASCII takes 1 byte, accented and Greek letters 2, and signs such as € take 3: {sizes} = {answer}.",
      "El ASCII ocupa 1 byte; las letras con tilde, la ñ y las griegas, 2; y signos como €, 3: {sizes} = {answer}.",
    ),
    draw(dice) {
      const word = dice.pick([
        "año",
        "café",
        "5€",
        "ñandú",
        "2π",
        "über",
        "10€/año",
        "niño",
        "€€€",
        "αβγ",
        "piña",
        "menú9€",
        "5μs",
        "déjà",
        "sí",
        "más€",
      ]);
      const sizes = [...word].map((letter) => Buffer.byteLength(letter));
      return {
        program: `new TextEncoder().encode("${word}").length`,
        values: { word, sizes: sizes.join(" + ") },
        options: [word.length, word.length * 2, word.length * 4],
      };
    },
  },
  {
    id: "precedence",
    explanation: say(
      "`{tight}` binds tighter than `{loose}`, so this reads `{read}`, which is {answer}.",
      "`{tight}` tiene más prioridad que `{loose}`, así que se lee `{read}`, que da {answer}.",
    ),
    draw(dice) {
      const [a, b, c] = [dice.int(2, 7), dice.int(1, 3), dice.int(1, 3)];
      const [loose, tight] = dice.pick([
        ["<<", "+"],
        ["&", "+"],
        ["|", "&"],
        ["|", "<<"],
        ["^", "&"],
      ]);
      const snippet = `${a} ${loose} ${b} ${tight} ${c}`;
      return {
        snippet,
        values: { loose, tight, read: `${a} ${loose} (${b} ${tight} ${c})` },
        slips: [
          [snippet, `(${a} ${loose} ${b}) ${tight} ${c}`],
          [loose, "+"],
          [loose, "*"],
        ],
      };
    },
  },
];
