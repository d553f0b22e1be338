import type { Game, Level } from "../games/game";
import type { Seed } from "../games/random";
import { LOG_FORMAT, type Draft, type Person } from "./events";
import { playersIn, type Room } from "./room";
import type { RoomRules } from "./rules";

/** What a room cannot make for itself. */
export type Entropy = { id(): string; seed(): Seed };

export type Plan = { game: Game; rules: RoomRules; computers: Level[] };

export function roomOpening({ game, rules, computers }: Plan, { kind, id }: Person): Draft {
  return {
    type: "opened",
    format: LOG_FORMAT,
    game: game.id,
    rules,
    host: { kind, id },
    computers,
  };
}

export function matchOpening(room: Room, entropy: Entropy): Draft {
  const players = playersIn(room);
  return {
    type: "started",
    matchId: entropy.id(),
    seed: entropy.seed(),
    first: room.nextFirst % players.length,
    rules: room.rules,
    players,
  };
}
