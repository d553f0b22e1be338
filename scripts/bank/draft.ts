import type { Wording } from "../../lib/games/questions/kind";
import type { Fame, Measure } from "../../lib/questions/measure";

/** Its names are as they stand inside a sentence: "the Nile", "el Nilo". */
export type Thing = { id: string; fame: Fame; en: string; es: string };
export type Reading = [thing: Thing, value: number];
export type Draft = Measure & { readings: Reading[] };

/** What a source calls a thing, how well known it is, and its English and Spanish names. */
export type Entry = readonly [sourceName: string, fame: Fame, en: string, es: string];

export function say(en: string, es: string = en): Wording {
  return { en, es };
}

/** Looks each entry's value up by its name in the source. */
export function read(
  kind: string,
  entries: readonly Entry[],
  value: (sourceName: string) => number,
): Reading[] {
  return entries.map(([name, fame, en, es]) => {
    const id = `${kind}-${name.toLowerCase().replace(/\W+/g, "-")}`;
    return [{ id, fame, en, es }, value(name)];
  });
}

export function entryNamed(entries: readonly Entry[], name: string): Entry {
  const entry = entries.find(([each]) => each === name);
  if (!entry) throw new Error(`No thing is called ${name}`);
  return entry;
}

export function only(entries: readonly Entry[], names: string): Entry[] {
  return names.split(/\s+/).map((name) => entryNamed(entries, name));
}

export function without(entries: readonly Entry[], names: string): Entry[] {
  const leftOut = only(entries, names);
  return entries.filter((entry) => !leftOut.includes(entry));
}

/** Regions or languages, from their codes by fame. */
export function byCode(type: "region" | "language", groups: readonly [Fame, string][]): Entry[] {
  const name = (code: string, locale: string): string =>
    found(new Intl.DisplayNames(locale, { type, fallback: "none" }).of(code), code);
  return groups.flatMap(([fame, codes]) =>
    codes.split(/\s+/).map((code): Entry => [code, fame, name(code, "en"), name(code, "es")]),
  );
}

/** Stops the build where a source lacks what it is asked for. */
export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`The source has no ${what}`);
  return value;
}

export function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}
