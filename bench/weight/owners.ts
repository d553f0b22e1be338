import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const OWNERS = {
  Fleet: /^(components|lib\/games)\/fleet\/|^lib\/i18n\/fleet/,
  Y: /^(components|lib\/games)\/y\/|^lib\/i18n\/y[-.]/,
  Versus: /^(components|lib\/games)\/versus\/|^lib\/i18n\/versus/,
  "the Arena": /^(components|lib\/games)\/arena\/|^lib\/i18n\/arena/,
  "the bank": /^lib\/questions\/\w+\.json$/,
};
export type Owner = keyof typeof OWNERS;
const NAMES = Object.keys(OWNERS) as Owner[];

/** A game's entry and its card on the home page are on other pages by design. */
const SHARED_BY_DESIGN = /^components\/\w+\/(index\.ts|homeCard\.tsx)$/;
const SOURCES = ["app", "components", "hooks", "lib", "store"];
/** Short strings are left out, because a library may have the same ones. */
const LONG_STRING = /(?<=[\s(=:[{,])"[^"\\\n]{20,}"/g;

function ownerOf(path: string): Owner | null {
  if (SHARED_BY_DESIGN.test(path)) return null;
  return NAMES.find((owner) => OWNERS[owner].test(path)) ?? null;
}

/** Each long string in the source, with its owner if it has only one. Minifying leaves strings alone. */
function ownersOfStrings(): Map<string, Owner | null> {
  const owners = new Map<string, Owner | null>();
  for (const folder of SOURCES) {
    for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
      if (!file.isFile() || !/\.(tsx?|json)$/.test(file.name)) continue;
      const path = join(file.parentPath, file.name).replaceAll(sep, "/");
      const owner = ownerOf(path);
      for (const text of readFileSync(path, "utf8").match(LONG_STRING) ?? [])
        owners.set(text, owners.has(text) && owners.get(text) !== owner ? null : owner);
    }
  }
  return owners;
}

const OWNED_STRINGS = [...ownersOfStrings()];

/** Whose code these scripts hold. */
export function ownersIn(scripts: readonly string[]): Owner[] {
  const code = scripts.join();
  const found = OWNED_STRINGS.filter(([text]) => code.includes(text)).map(([, owner]) => owner);
  // A single match may be chance: the bank and Next both say "Internal Server Error".
  return NAMES.filter((name) => found.filter((owner) => owner === name).length > 1);
}
