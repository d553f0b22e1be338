import { say } from "../../draft";
import { lines, type Recipe } from "../recipe";
import { binary, hex, inBinary, powers, reversed } from "./notation";

export const easy: Recipe[] = [
  {
    id: "from-binary",
    text: say("What is binary `{bits}` in decimal?", "¿Cuánto es el binario `{bits}` en decimal?"),
    explanation: say(
      "From the right, the bits are worth 1, 2, 4, 8 and 16. Add those that are set: {sum} = {answer}.",
      "Desde la derecha, los bits valen 1, 2, 4, 8 y 16. Se suman los que están a 1: {sum} = {answer}.",
    ),
    draw(dice) {
      const value = dice.pick([dice.int(9, 15), dice.int(17, 30)]);
      const bits = value.toString(2);
      return {
        program: `0b${bits}`,
        values: { bits, sum: powers(value) },
        options: [parseInt(reversed(bits), 2), value * 2, value >> 1, value ^ 4, value ^ 2],
      };
    },
  },
  {
    id: "to-binary",
    text: say("How is {value} written in binary?", "¿Cómo se escribe {value} en binario?"),
    explanation: say(
      "{value} = {sum}, so those are the bits to set among 16, 8, 4, 2 and 1: `{answer}`.",
      "{value} = {sum}, así que esos son los bits que van a 1 entre 16, 8, 4, 2 y 1: `{answer}`.",
    ),
    draw(dice) {
      const value = dice.int(17, 30);
      const near = [value - 1, value + 1, value ^ 2, value ^ 4, value ^ 6, value ^ 12];
      return {
        program: `(${value}).toString(2)`,
        values: { value, sum: powers(value) },
        options: near.map((each) => each.toString(2)),
      };
    },
  },
  {
    id: "from-hex",
    text: say(
      "What is hexadecimal `{code}` in decimal?",
      "¿Cuánto es el hexadecimal `{code}` en decimal?",
    ),
    explanation: say(
      "A to F stand for 10 to 15, and the left digit counts sixteens: {high} × 16 + {low} = {answer}.",
      "De la A a la F van del 10 al 15, y la cifra izquierda se multiplica por 16: {high} × 16 + {low} = {answer}.",
    ),
    draw(dice) {
      const [high, low] = [dice.int(1, 4), dice.int(10, 15)];
      const value = high * 16 + low;
      return {
        program: hex(value),
        values: { code: hex(value), high, low },
        options: [high * 10 + low, `${high}${low}`, value + 16, value - 16, value + 1, value - 1],
      };
    },
  },
  {
    id: "largest",
    text: say("{ask}"),
    explanation: say(
      "Each bit doubles the count: {bits} bits make {count} values, from 0 to {top}.",
      "Cada bit duplica las posibilidades: {bits} bits dan {count} valores, del 0 al {top}.",
    ),
    draw(dice) {
      const bits = dice.int(3, 10);
      const count = 2 ** bits;
      const [program, ask] = dice.pick([
        [
          `0b${"1".repeat(bits)}`,
          say(
            "What is the largest unsigned number in {bits} bits?",
            "¿Cuál es el mayor número sin signo que cabe en {bits} bits?",
          ),
        ],
        [
          `2 ** ${bits}`,
          say(
            "How many different values fit in {bits} bits?",
            "¿Cuántos valores distintos caben en {bits} bits?",
          ),
        ],
      ]);
      return {
        program,
        values: { ask, bits, count, top: count - 1 },
        options: [count, count - 1, count / 2, count / 2 - 1, count * 2, count * 2 - 1, bits * 2],
      };
    },
  },
  {
    id: "and-or",
    language: "plain",
    text: say("What does this give, bit by bit?", "¿Qué da esta operación, bit a bit?"),
    explanation: say(
      "`{name}` gives 1 in each column where {rule}: `{answer}`.",
      "`{name}` da 1 en cada columna donde {rule}: `{answer}`.",
    ),
    draw(dice) {
      const [a, b] = dice.ints(3, 14);
      const [name, sign, rule] = dice.pick([
        ["AND", "&", say("both bits are 1", "los dos bits son 1")],
        ["OR", "|", say("at least one bit is 1", "al menos un bit es 1")],
      ]);
      return {
        snippet: lines(`    ${binary(a, 4)}`, `${name.padEnd(4)}${binary(b, 4)}`),
        program: inBinary(`${a} ${sign} ${b}`, 4),
        values: { name, rule },
        options: [a & b, a | b, a ^ b, ~(a ^ b), a + b, ~(a & b)].map((each) => binary(each, 4)),
      };
    },
  },
  {
    id: "shift",
    explanation: say("{rule}: {a} {sign} {factor} = {answer}."),
    draw(dice) {
      const [base, by] = [dice.int(3, 9), dice.int(1, 3)];
      const [a, shift, sign, rule] = dice.pick([
        [
          base,
          "<<",
          "×",
          say(
            "Each shift of the bits to the left doubles the number",
            "Cada desplazamiento de los bits a la izquierda duplica el número",
          ),
        ],
        [
          base << by,
          ">>",
          "÷",
          say(
            "Each shift of the bits to the right halves the number",
            "Cada desplazamiento de los bits a la derecha divide el número entre 2",
          ),
        ],
      ]);
      return {
        snippet: `${a} ${shift} ${by}`,
        values: { rule, a, sign, factor: 2 ** by },
        slips: [
          [shift, "<<"],
          [shift, ">>"],
          [/\d$/, `${by + 1}`],
          [/\d$/, `${by - 1}`],
          [shift, shift === "<<" ? "+" : "-"],
        ],
      };
    },
  },
  {
    id: "binary-sum",
    language: "plain",
    text: say("What is this sum, in binary?", "¿Cuánto da esta suma en binario?"),
    explanation: say(
      "In binary 1 + 1 is 0, and carries 1. In decimal it is {a} + {b} = {sum}, which is `{answer}`.",
      "En binario, 1 + 1 da 0 y nos llevamos 1. En decimal es {a} + {b} = {sum}, es decir, `{answer}`.",
    ),
    draw(dice) {
      const [a, b] = [dice.pick([3, 5, 7, 9]), dice.pick([1, 3, 5])];
      return {
        snippet: lines(`  ${binary(a, 4)}`, `+ ${binary(b, 4)}`),
        program: inBinary(`${a} + ${b}`, 4),
        values: { a, b, sum: a + b },
        options: [a | b, a ^ b, a + b + 1, a + b - 1, a + b + 2, a + b + 4].map((each) =>
          binary(each, 4),
        ),
      };
    },
  },
];
