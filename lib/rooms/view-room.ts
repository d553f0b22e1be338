import type { Instant, Locale, Seat } from "../games/game";
import { pendingChallenge } from "./challenge";
import { currentStep } from "./commands";
import type { Player, PlayerId } from "./events";
import { canAbort, deadlineOf, type Match } from "./match";
import { isRated, wouldBeRated } from "./rated";
import {
  claimFor,
  findPerson,
  hostOf,
  isPresent,
  matchInPlay,
  ownerOf,
  playersIn,
  type Occupant,
  type Room,
} from "./room";
import type { ClockView, PlayerView, RoomView } from "./view";

export type Viewing = {
  code: string;
  viewer: PlayerId | null;
  locale: Locale;
  now: Instant;
  legal: boolean;
  nameOf(player: Player, seat: Seat): string;
};

/** Gives all that one player or spectator may know of a room. Nothing else leaves the server. */
export function viewRoom(room: Room, viewing: Viewing): RoomView {
  const { game, match, challenge } = room;
  const seat = findPerson(room, viewing.viewer)?.seat ?? null;
  // Someone seated for the next match is still a spectator of the last.
  const playing = match && seat !== null && seat < match.players.length ? seat : null;
  const live = matchInPlay(room);
  const awaited = pendingChallenge(room)?.bot;
  return {
    code: viewing.code,
    game: game.id,
    version: room.version,
    phase: live ? game.phase(live.state) : match ? "finished" : "waiting",
    seat,
    host: hostOf(room)?.seat ?? null,
    owner: ownerOf(room)?.seat ?? null,
    players: room.seats.map((occupant, each) => occupant && viewPlayer(occupant, each, viewing)),
    ...(challenge && {
      challenge: {
        name: viewing.nameOf(challenge.bot, room.seats.indexOf(null)),
        expiresAt: challenge.expiresAt,
        declined: challenge.declined,
      },
    }),
    minPlayers: game.seats.min,
    rules: match?.rules ?? room.rules,
    matchId: match?.id ?? null,
    rated: match
      ? isRated(match)
      : wouldBeRated(room, [...playersIn(room), ...(awaited ? [awaited] : [])]),
    toAct: live?.toAct ?? [],
    step: currentStep(room, seat),
    deadline: live && countdown(live, playing),
    clocks: room.seats.map((_, each) => match && viewClock(match, each)),
    claimableAt: playing === null ? null : (claimFor(room, playing)?.at ?? null),
    canAbort: live !== null && playing !== null && canAbort(live),
    serverNow: viewing.now,
    outcome: match && match.outcome,
    state: match && { ...game.view(match.state, playing, viewing.locale) },
    ...(viewing.legal && {
      legal: live && playing !== null ? game.legal(live.state, playing) : [],
    }),
  };
}

function viewPlayer(occupant: Occupant, seat: Seat, viewing: Viewing): PlayerView {
  const { player, left, wantsRematch, reaction } = occupant;
  return {
    name: viewing.nameOf(player, seat),
    kind: player.kind,
    present: isPresent(occupant),
    ...(player.kind === "computer" && { level: player.level }),
    left,
    wantsRematch,
    ...(reaction && { reaction }),
  };
}

function viewClock(match: Match, seat: Seat): ClockView | null {
  const clock = match.clocks[seat];
  if (!clock || !match.rules.clock || match.players[seat]?.kind === "computer") return null;
  return { leftMs: clock.leftMs, deadline: deadlineOf(match, seat) };
}

function countdown(match: Match, seat: Seat | null): Instant | null {
  const deadlines = [
    match.game.timers?.shown(match.state, seat) ?? null,
    seat === null ? null : deadlineOf(match, seat),
  ].filter((deadline) => deadline !== null);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}
