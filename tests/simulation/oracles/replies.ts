/** The refusals that an honest client can earn from a view that is out of date. */
const STALE_REFUSALS = [403, 409];
const BUSY = [429, 503];

/** Judges a reply as it leaves the server, whether or not it then arrives. */
export function checkReply(world, asked, reply, text) {
  const { client, url, write, since, known } = asked;
  const { status, view, turns = [], ended = [] } = reply;
  const { ledger, secrets, writes, faults } = world;
  const told = `${client.name} was told, at ${url},`;
  if (status >= 400 && ![...STALE_REFUSALS, ...BUSY].includes(status))
    return world.fail(status === 404 ? "kept" : "no-error", `${told} ${text}`);

  if (write && status === 200) writes.acknowledged(write);
  if (status === 200) writes.checkStored(asked);
  secrets.checkReply(client, reply, text);
  for (const each of [...(view ? [view] : []), ...turns, ...ended]) {
    ledger.checkView(client, each);
    if (each.outcome) world.outcomes.shown(each);
    if (!world.failure) secrets.checkView(client, each);
  }
  if (!view) return;

  // A command carries no version, so an instance that reads a replica cannot know that it is behind.
  const least = Math.max((since ?? 0) + 1, faults.fired["stale read"] ? 0 : known);
  if (view.version < least)
    world.fail("version", `${told} version ${view.version}, not ${least} or more`);
}
