/** Only a tab from an older release can lack a game. The error screen then offers a reload. */
function lacking(id: string): never {
  throw new Error(`This release has no game called ${id}`);
}

export function entryIn<Entry>(catalog: Readonly<Record<string, Entry>>, id: string): Entry {
  return (Object.hasOwn(catalog, id) ? catalog[id] : undefined) ?? lacking(id);
}

export function entryAmong<Entry extends { id: string }>(
  catalog: readonly Entry[],
  id: string,
): Entry {
  return catalog.find((entry) => entry.id === id) ?? lacking(id);
}
