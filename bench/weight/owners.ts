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

/** A game's name, and the buttons that open it, are on other pages by design. */
const SHOP_WINDOW = /\/(listing|Buttons)\.tsx?$|\/home\//;
const SOURCES = ["app", "components", "hooks", "lib", "store"];
/** A short one may be a library's too. */
const LONG_STRING = /(?<=[\s(=:[{,])"[^"\\\n]{20,}"/g;

function ownerOf(path: string): Owner | null {
  if (SHOP_WINDOW.test(path)) return null;
  return NAMES.find((owner) => OWNERS[owner].test(path)) ?? null;
}

/** Minifying leaves strings alone, so one that only one owner's files hold gives that owner away. */
function telltales(): Map<string, Owner | null> {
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

const TELLTALES = [...telltales()];

/** Whose code these scripts hold. */
export function ownersIn(scripts: readonly string[]): Owner[] {
  const code = scripts.join();
  const found = TELLTALES.filter(([text]) => code.includes(text)).map(([, owner]) => owner);
  // One alone may be chance: the bank and Next both say "Internal Server Error".
  return NAMES.filter((name) => found.filter((owner) => owner === name).length > 1);
}
