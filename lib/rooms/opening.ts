import type { Game, Level } from "../games/game";
import { seededRandom, type Seed } from "../games/random";
import { LOG_FORMAT, personOf, type Draft, type Person } from "./events";
import { wouldBeRated } from "./rated";
import { isPresent, nextPlayers, ownerOf, type Room } from "./room";
import type { RoomRules } from "./rules";

/**
 * The source of random ids and seeds. It is passed in, so that rooms stay pure and tests can
 * repeat.
 */
export type Entropy = { id(): string; seed(): Seed };

export type Plan = { game: Game; rules: RoomRules; computers: Level[]; challenged?: Person };

export function roomOpening({ game, rules, computers, challenged }: Plan, host: Person): Draft {
  return {
    type: "opened",
    format: LOG_FORMAT,
    game: game.id,
    rules,
    host: personOf(host),
    computers,
    ...(challenged && { challenged: personOf(challenged) }),
  };
}

export function matchOpening(room: Room, entropy: Entropy): Draft {
  const occupants = nextPlayers(room);
  const players = occupants.map(({ player }) => player);
  const seed = entropy.seed();
  // A match against an absent bot is unrated, or a host could wait for a bot to stop and win on the
  // clock.
  const hasAbsentBot = occupants.some((each) => each.player.kind === "bot" && !isPresent(each));
  // Free seats are dropped at the start, so the host's seat becomes their place among those seated.
  const host = room.seats.slice(0, ownerOf(room)?.seat ?? 0).filter(Boolean).length;
  const first =
    room.nextFirst ?? room.game.opener?.(room.rules, host, seededRandom(seed, "opener")) ?? 0;
  return {
    type: "started",
    matchId: entropy.id(),
    seed,
    first: first % Math.max(1, players.length),
    rules: room.rules,
    players,
    ...(wouldBeRated(room, players) && !hasAbsentBot && { rated: true }),
    ...(room.presenters[0] && { presenter: room.presenters[0] }),
  };
}
