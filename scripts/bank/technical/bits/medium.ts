import { say } from "../../draft";
import { GAP, LAST_LINE, lines, type Recipe } from "../recipe";
import { binary, hex, reversed } from "./notation";

const MASKINGS = {
  "| mask": say(
    "sets the mask's bits and leaves the rest",
    "pone a 1 los bits de la máscara y deja los demás",
  ),
  "& mask": say("keeps only the mask's bits", "conserva solo los bits de la máscara"),
  "^ mask": say(
    "flips the mask's bits and leaves the rest",
    "invierte los bits de la máscara y deja los demás",
  ),
  "& ~mask": say(
    "clears the mask's bits and leaves the rest",
    "pone a 0 los bits de la máscara y deja los demás",
  ),
};

function permissions(digit: number): string {
  return [..."rwx"].map((letter, at) => (digit & (4 >> at) ? letter : "-")).join("");
}

export const medium: Recipe[] = [
  {
    id: "nibbles",
    text: say(
      "What is binary `{high} {low}` in hexadecimal?",
      "¿Cuánto es el binario `{high} {low}` en hexadecimal?",
    ),
    explanation: say(
      "Four bits make one hexadecimal digit: `{high}` is {a} and `{low}` is {b}, which gives `{answer}`.",
      "Cada cuatro bits forman una cifra hexadecimal: `{high}` es {a} y `{low}` es {b}, lo que da `{answer}`.",
    ),
    draw(dice) {
      const [a, b] = dice.ints(5, 14);
      const [high, low] = [binary(a, 4), binary(b, 4)];
      const [up, down] = [dice.pick([-1, 1]), dice.pick([-1, 1])];
      const misread = [
        [a + up, b],
        [a, b + down],
        [a + up, b + down],
        [b, a],
      ] as const;
      return {
        program: `"0x" + (0b${high}${low}).toString(16).toUpperCase()`,
        values: { high, low, a, b },
        options: [
          ...misread.map(([x, y]) => hex(x * 16 + y)),
          hex(parseInt(reversed(high + low), 2)),
        ],
      };
    },
  },
  {
    id: "chmod",
    text: say("Which `chmod` mode gives `{letters}`?", "¿Qué modo de `chmod` da `{letters}`?"),
    explanation: say(
      "Each octal digit is three bits, r = 4, w = 2 and x = 1, for owner, group and others: {parts}.",
      "Cada cifra octal son tres bits (r = 4, w = 2, x = 1) para dueño, grupo y resto: {parts}.",
    ),
    draw(dice) {
      const digits = [dice.pick([7, 6, 5]), dice.pick([6, 5, 4]), dice.pick([5, 4, 1, 0])];
      const letters = digits.map(permissions).join("");
      const slip = (): string => digits.map((digit) => digit ^ dice.pick([0, 0, 1, 2, 3])).join("");
      return {
        program: `parseInt("${letters}".replace(/\\w/g, 1).replace(/-/g, 0), 2).toString(8)`,
        values: {
          letters,
          parts: digits.map((digit) => `\`${permissions(digit)}\` = ${digit}`).join(", "),
        },
        options: [slip(), slip(), slip(), slip(), slip()],
      };
    },
  },
  {
    id: "xor",
    explanation: say(
      "`^` is XOR, not a power. It sets the bits that differ: `{x}` and `{y}` give `{z}`, which is {answer}.",
      "`^` es XOR, no una potencia. Pone a 1 los bits que difieren: `{x}` y `{y}` dan `{z}`, que es {answer}.",
    ),
    draw(dice) {
      const [a, b] = [dice.int(5, 14), dice.int(2, 3)];
      return {
        snippet: `${a} ^ ${b}`,
        values: { x: binary(a, 4), y: binary(b, 4), z: binary(a ^ b, 4) },
        slips: ["**", "|", "&", "+", "-"].map((sign) => ["^", sign]),
      };
    },
  },
  {
    id: "twos-complement",
    text: say(
      "What is `{bits}` as a signed byte, in two's complement?",
      "¿Cuánto vale `{bits}` como byte con signo, en complemento a dos?",
    ),
    explanation: say(
      "With the top bit set it is negative. Flip the bits, `{flipped}`, and add 1 to get its size, {size}.",
      "Con el bit alto a 1 es negativo. Invierte los bits, `{flipped}`, y suma 1 para obtener su magnitud, {size}.",
    ),
    draw(dice) {
      const size = dice.int(2, 20);
      const bits = binary(-size, 8);
      return {
        program: `new Int8Array([0b${bits}])[0]`,
        values: { bits, size, flipped: binary(size - 1, 8) },
        options: [1 - size, -1 - size, 256 - size, size - 128, size],
      };
    },
  },
  {
    id: "byte-overflow",
    text: LAST_LINE,
    explanation: say(
      "A byte holds 0 to 255 and wraps around, modulo 256: {exact} {fix} 256 = {answer}.",
      "Un byte va de 0 a 255 y da la vuelta, módulo 256: {exact} {fix} 256 = {answer}.",
    ),
    draw(dice) {
      const step = dice.int(2, 6) * 5;
      const [start, sign, fix] = dice.pick([
        [dice.int(250, 255), "+", "−"],
        [dice.int(1, 8), "-", "+"],
      ]);
      const exact = sign === "+" ? start + step : start - step;
      return {
        snippet: lines(
          `const bytes = Uint8Array.of(${start});`,
          `bytes[0] ${sign}= ${step};`,
          "bytes[0]",
        ),
        values: { exact, fix },
        options: [exact, 0, 255, (exact + 255) % 255, (exact & 255) + Math.sign(-exact)],
      };
    },
  },
  {
    id: "bits-needed",
    text: say(
      "How many bits does it take to tell {count} things apart?",
      "¿Cuántos bits hacen falta para distinguir {count} cosas?",
    ),
    explanation: say(
      "{fewer} bits give only {short} codes, and {answer} give {enough}: enough for {count}.",
      "Con {fewer} bits solo hay {short} códigos; con {answer} hay {enough}, suficientes para {count}.",
    ),
    draw(dice) {
      const count = dice.pick([
        12, 17, 26, 32, 33, 52, 60, 64, 65, 100, 128, 200, 256, 257, 365, 500, 1000, 1025, 3600,
      ]);
      const fewer = (count - 1).toString(2).length - 1;
      return {
        program: `Math.ceil(Math.log2(${count}))`,
        values: { count, fewer, short: 2 ** fewer, enough: 2 ** (fewer + 1) },
        options: [fewer, fewer + 2, fewer - 2],
      };
    },
  },
  {
    id: "mask",
    ...GAP,
    text: say(
      "What fills the gap to give `0b{goal}`?",
      "¿Qué va en el hueco para obtener `0b{goal}`?",
    ),
    explanation: say(
      "`{answer}` {does}: `{flags}` becomes `{goal}`.",
      "`{answer}` {does}: `{flags}` pasa a `{goal}`.",
    ),
    draw(dice) {
      const [flags, mask] = dice.ints(3, 14);
      const maskings = dice.some(4, Object.entries(MASKINGS));
      return {
        snippet: lines(
          `const flags = 0b${binary(flags, 4)};`,
          `const mask  = 0b${binary(mask, 4)};`,
          "flags ___",
        ),
        program: `const mask = ${mask}; (${flags} ___).toString(2).padStart(4, "0")`,
        values: { does: maskings[0]?.[1] ?? "", flags: binary(flags, 4) },
        options: maskings.map(([code]) => code),
      };
    },
  },
];
