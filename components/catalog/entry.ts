/** Only a tab from an older release can lack a game. The error screen then offers a reload. */
export function entryIn<Entry>(catalog: Readonly<Record<string, Entry>>, id: string): Entry {
  const entry = Object.hasOwn(catalog, id) ? catalog[id] : undefined;
  if (entry === undefined) throw new Error(`This release has no game called ${id}`);
  return entry;
}

export function entryAmong<Entry extends { id: string }>(
  catalog: readonly Entry[],
  id: string,
): Entry {
  return entryIn(Object.fromEntries(catalog.map((entry) => [entry.id, entry])), id);
}
