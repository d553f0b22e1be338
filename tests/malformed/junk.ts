import { createHash } from "node:crypto";
import fc from "fast-check";

/** `MALFORMED_TIMES=50` runs every property that many times longer. */
export const runs = (count) => ({ numRuns: count * Number(process.env.MALFORMED_TIMES ?? 1) });

const MARKS = [
  ...["\0", "\ud800", "\udfff", "\ufeff", "\u2028", "\u202e", "\r\n", "İ", "ß", "🦆", "٣"],
  ...["'", '"', "\\", "%", "%00", "%zz", "/", ",", ";", ":", "{", "-", " ", "\\u0000", "$&"],
];
const NUMBERS = [
  ...["-1", "0", "-0", "1", "0.5", "32768", "2147483648", "-2147483649", "9007199254740991"],
  ...["-9007199254740991", "9223372036854775808", "1e21", "1e308", "-1e308", "5e-324", "1e999"],
];
export const INHERITED = ["__proto__", "constructor", "toString", "toJSON", "length", "then"];

/** What a driver, a column or a lookup in a plain object may choke on. */
const oddText = fc.oneof(
  { weight: 3, arbitrary: fc.constant("\0") },
  { weight: 4, arbitrary: fc.constantFrom(...MARKS) },
  fc.constantFrom("", ...INHERITED, "NaN", "Infinity", "null"),
  fc.constantFrom(...NUMBERS),
  fc.string({ unit: "binary" }),
  fc
    .tuple(fc.constantFrom("a", "9", " ", "\u0301", "[", "a."), fc.constantFrom(65, 300, 12_000))
    .map(([unit, times]) => unit.repeat(times)),
  // Too random to compress, so too long for an index.
  fc.constant(createHash("shake256", { outputLength: 3000 }).digest("base64url")),
);

/** As JSON text, since some of it is more than `JSON.stringify` can write. */
const oddJson = fc.oneof(
  { weight: 2, arbitrary: oddText.map((text) => JSON.stringify(text)) },
  { weight: 3, arbitrary: fc.constantFrom(...NUMBERS) },
  fc.constantFrom("null", "true", "[]", "{}", "[null]", '{"toString":1,"valueOf":1}'),
  fc.constant('{"__proto__":{"polluted":true}}'),
  fc.constantFrom(
    `${"[".repeat(20_000)}${"]".repeat(20_000)}`,
    `${'{"a":'.repeat(9000)}0${"}".repeat(9000)}`,
  ),
  fc.json({ maxDepth: 2 }),
);

const place = fc.noBias(fc.nat(9999));

export const splice = fc.record({ at: place, cut: fc.constantFrom(0, 0, 1, 1e6), text: oddText });

export function spliced(valid, { at, cut, text }) {
  const from = cut > valid.length ? 0 : at % (valid.length + 1);
  return valid.slice(0, from) + text + valid.slice(from + cut);
}

export const mutation = fc.record({
  how: fc.constantFrom("replace", "replace", "splice", "splice", "add", "remove"),
  where: place,
  json: oddJson,
  splice,
});

const HOLE = "a hole for the mutation";

function fieldsIn(parent) {
  if (typeof parent !== "object" || parent === null) return [];
  return Object.keys(parent).flatMap((key) => [{ parent, key }, ...fieldsIn(parent[key])]);
}

/** The value as JSON with one field changed, at any depth. A field that is added may be of `names`. */
export function mutated(valid, { how, where, json, splice }, names = []) {
  const root = { value: JSON.parse(JSON.stringify(valid)) };
  const [whole, ...fields] = fieldsIn(root);
  const { parent, key } = fields[where % fields.length] ?? whole;
  if (how === "add" || fields.length === 0) {
    const keys = [...names, ...names, ...INHERITED, "\0"];
    const into = parent === root || Array.isArray(parent) ? root.value : parent;
    if (Array.isArray(into)) into.push(HOLE);
    else
      Object.defineProperty(into, keys[splice.at % keys.length], { enumerable: true, value: HOLE });
  } else if (how === "remove") parent[key] = undefined;
  else if (how === "splice" && typeof parent[key] === "string") {
    parent[key] = spliced(parent[key], splice);
  } else parent[key] = HOLE;
  return JSON.stringify(root.value).replace(`"${HOLE}"`, () => json);
}
