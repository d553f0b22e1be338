import { BlockList } from "node:net";
import { say } from "../../draft";
import { bytesInRange, satisfies } from "../../sources/web";
import { lines, type Recipe } from "../recipe";
import { mediumUrls } from "./urls";

export const medium: Recipe[] = [
  ...mediumUrls,
  {
    id: "version-range",
    proof: "source",
    text: say(
      "Which version does npm accept for `{range}`?",
      "¿Qué versión acepta npm para `{range}`?",
    ),
    explanation: say(
      "{rule}: from {from} up to, but not including, {to}.",
      "{rule}: desde {from} hasta {to}, sin incluirla.",
    ),
    draw(dice) {
      const [major, minor, patch] = [dice.int(1, 5), dice.int(2, 7), dice.int(2, 6)];
      const [sign, top, to, rule] = dice.pick([
        [
          "^",
          major,
          `${major + 1}.0.0`,
          say(
            "`^` allows newer minor and patch versions",
            "`^` admite versiones menores y parches posteriores",
          ),
        ],
        [
          "~",
          major,
          `${major}.${minor + 1}.0`,
          say("`~` allows only newer patches", "`~` solo admite parches posteriores"),
        ],
        [
          "^",
          0,
          `0.${minor + 1}.0`,
          say(
            "Below 1.0.0, `^` allows only newer patches",
            "Por debajo de 1.0.0, `^` solo admite parches posteriores",
          ),
        ],
      ]);
      const from = `${top}.${minor}.${patch}`;
      const versions = [
        [top, minor, patch + 2],
        [top, minor, patch - 1],
        [top, minor + 1, 0],
        [top, minor + 2, patch],
        [top, minor - 1, 9],
        [top, minor - 1, patch],
        [top + 1, 0, 0],
        [top + 1, minor, patch],
      ];
      return {
        values: { range: sign + from, rule, from, to },
        options: versions.map((version) => version.join(".")),
        holds: (option) => satisfies(option, sign + from),
      };
    },
  },
  {
    id: "subnet",
    proof: "source",
    text: say(
      "Which address is inside `{base}/{prefix}`?",
      "¿Qué dirección pertenece a `{base}/{prefix}`?",
    ),
    explanation: say(
      "`/{prefix}` leaves {free} of the 32 bits free, so the block has {size} addresses: from .{first} to .{last}.",
      "`/{prefix}` deja libres {free} de los 32 bits, así que el bloque tiene {size} direcciones: de la .{first} a la .{last}.",
    ),
    draw(dice) {
      const free = dice.int(3, 5);
      const [size, network] = [2 ** free, `10.0.${dice.int(0, 9)}.`];
      const first = size * dice.int(2, 4);
      const block = new BlockList();
      block.addSubnet(network + first, 32 - free);
      const offsets = [-size - 2, -5, -2, size - 2, size / 2 + 1, size + 1, size + 6, 2 * size + 3];
      return {
        values: {
          base: network + first,
          prefix: 32 - free,
          free,
          size,
          first,
          last: first + size - 1,
        },
        options: offsets.map((offset) => network + (first + offset)),
        holds: (option) => block.check(option),
      };
    },
  },
  {
    id: "base64",
    text: say(
      "How many characters do {bytes} bytes take in Base64, with padding?",
      "¿Cuántos caracteres ocupan {bytes} bytes en Base64, con relleno?",
    ),
    explanation: say(
      "Every 3 bytes become 4 characters, and a last short group is padded with `=`: {groups} groups × 4 = {answer}.",
      "Cada 3 bytes dan 4 caracteres, y un último grupo incompleto se rellena con `=`: {groups} grupos × 4 = {answer}.",
    ),
    draw(dice) {
      const bytes = dice.int(4, 32);
      const groups = Math.ceil(bytes / 3);
      return {
        program: `btoa("x".repeat(${bytes})).length`,
        values: { bytes, groups },
        options: [
          bytes,
          bytes * 2,
          Math.ceil((bytes * 4) / 3),
          groups * 4 - 4,
          groups * 4 + 4,
          groups * 4 + 8,
        ],
      };
    },
  },
  {
    id: "byte-range",
    proof: "source",
    language: "http",
    text: say(
      "How many bytes does this get from a file of {size}?",
      "¿Cuántos bytes obtiene esto de un archivo de {size} bytes?",
    ),
    explanation: say("{rule}: {answer} bytes."),
    draw(dice) {
      const [size, from, to] = [dice.int(7, 9) * 100, dice.int(1, 2) * 100, dice.int(3, 6) * 100];
      const [range, rule, near] = dice.pick([
        [
          `${from}-${to}`,
          say(
            `A range includes both its ends, so it is ${to} − ${from} + 1`,
            `Un rango incluye sus dos extremos, así que son ${to} − ${from} + 1`,
          ),
          [to - from, to - from - 1, to - from + 1, to, to + 1],
        ],
        [
          `${from}-`,
          say(
            `Bytes count from 0, so this runs from ${from} to ${size - 1}`,
            `Los bytes se cuentan desde 0, así que va del ${from} al ${size - 1}`,
          ),
          [size - from, size - from + 1, size - from - 1, from, size],
        ],
        [
          `-${from}`,
          say(
            "With no start, the number says how many to take from the end",
            "Sin inicio, el número indica cuántos se toman del final",
          ),
          [from, from + 1, from - 1, size - from, size - from + 1],
        ],
      ]);
      return {
        snippet: lines("GET /song.mp3 HTTP/1.1", `Range: bytes=${range}`),
        values: { size, rule },
        options: near,
        holds: (option) => Number(option) === bytesInRange(size, `bytes=${range}`),
      };
    },
  },
];
