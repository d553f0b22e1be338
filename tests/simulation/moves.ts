import { cellsOf, randomFleet } from "@/lib/games/fleet/placement";
import { REACTIONS } from "@/lib/rooms/reactions";

/** A guess that no other guess, and nothing else in a view, can be taken for. */
export const newGuess = (world) => 1000 * world.between(3000, 12_000) + world.next() / 4096;

/** Picks a shot in Fleet. It peeks at the rival's ships, as blind shots take two hundred turns. */
function aim(world, { code, seat, legal }) {
  const ships = world.ledger.rooms.get(code).matches.at(-1).fleets[1 - seat] ?? [];
  const cells = new Set(ships.flatMap(cellsOf).map(({ row, col }) => 10 * row + col));
  const hits = legal.filter(({ cell }) => cells.has(10 * cell.row + cell.col));
  return world.pick(hits.length > 0 && world.chance(0.95) ? hits : legal);
}

function choose(world, view) {
  const action = world.pick(view.legal);
  if (action.placements) return { ...action, placements: randomFleet(view.rules, world.random) };
  if (action.cell) return aim(world, view);
  return "value" in action ? { ...action, value: newGuess(world) } : action;
}

export function command(client, route, { code }, details = {}, write) {
  const body = { code, id: client.newId(), ...details };
  return client.retry(`/api/${route}?legal=1`, body, write && { ...write, code, by: client.id });
}

export function makeMove(client, view) {
  const { matchId, step } = view;
  const action = choose(client.world, view);
  return command(client, "room/act", view, { action, step }, { matchId, action });
}

/** Sends a reaction. No rule stops a second one, so only its id keeps it from being applied twice. */
export function react(client, view) {
  const reaction = client.world.pick(REACTIONS);
  return command(client, "room/react", view, { reaction }, { reaction });
}
