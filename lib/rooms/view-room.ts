import type { Instant, Locale, Seat } from "../games/game";
import { currentStep } from "./acting";
import { pendingChallenge } from "./challenge";
import { isCrowd } from "./crowd";
import type { Player, PlayerId } from "./events";
import { canAbort, deadlineOf, type Match } from "./match";
import { isRated, wouldBeRated } from "./rated";
import {
  claimFor,
  findPerson,
  hostOf,
  isPresent,
  leastPlayers,
  matchInPlay,
  ownerOf,
  playersIn,
  wasReplaced,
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
  const presenter = room.presenters.findIndex(({ id }) => id === viewing.viewer);
  const host = hostOf(room)?.seat ?? null;
  const rules = match?.rules ?? room.rules;
  const seesAll = presenter >= 0 || !isCrowd(room);
  return {
    code: viewing.code,
    game: game.id,
    version: room.version,
    phase: live ? game.phase(live.state, playing) : match ? "finished" : "waiting",
    seat,
    host,
    owner: ownerOf(room)?.seat ?? null,
    ...(challenge && {
      challenge: {
        name: viewing.nameOf(challenge.bot, room.seats.indexOf(null)),
        expiresAt: challenge.expiresAt,
        declined: challenge.declined,
      },
    }),
    ...(presenter >= 0 && {
      presenting: { remotes: room.presenters.length - 1, isRemote: presenter > 0 },
    }),
    ...viewDoor(room, viewing, presenter >= 0 || (seat !== null && seat === host)),
    minPlayers: leastPlayers(room),
    rules: seesAll ? rules : { ...rules, ...game.group?.phoneRules },
    matchId: match?.id ?? null,
    rated: match
      ? isRated(match)
      : seesAll && wouldBeRated(room, [...playersIn(room), ...(awaited ? [awaited] : [])]),
    step: currentStep(room, seat),
    deadline: live && countdown(live, playing),
    claimableAt: playing === null ? null : (claimFor(room, playing)?.at ?? null),
    canAbort: live !== null && playing !== null && canAbort(live),
    serverNow: viewing.now,
    ...(seesAll
      ? viewEveryone(room, playing, viewing)
      : viewFromCrowd(room, seat, playing, viewing)),
    ...(viewing.legal && {
      legal: live && playing !== null ? game.legal(live.state, playing) : [],
    }),
  };
}

type OfPlayers = Pick<RoomView, "players" | "crowd" | "toAct" | "clocks" | "outcome" | "state">;

function viewEveryone(room: Room, playing: Seat | null, viewing: Viewing): OfPlayers {
  const { game, match } = room;
  const shown = Math.max(
    game.seats.max,
    room.seats.findLastIndex(Boolean) + 1,
    match?.players.length ?? 0,
  );
  const seats = room.seats.length > shown ? room.seats.slice(0, shown) : room.seats;
  return {
    players: seats.map((occupant, seat) => occupant && viewPlayer(room, occupant, seat, viewing)),
    toAct: matchInPlay(room)?.toAct ?? [],
    clocks: seats.map((_, seat) => match && viewClock(match, seat)),
    outcome: match && match.outcome,
    state: match && { ...game.view(match.state, playing, viewing.locale) },
  };
}

function viewFromCrowd(
  room: Room,
  seat: Seat | null,
  playing: Seat | null,
  viewing: Viewing,
): OfPlayers {
  const { game, match } = room;
  const phone = match && game.group?.phoneView(match.state, playing, viewing.locale);
  const seats = [...(seat === null ? [] : [seat]), ...(phone?.seats ?? [])];
  const shown = seats.flatMap((each) => {
    const occupant = room.seats[each];
    return occupant ? [[each, viewPlayer(room, occupant, each, viewing)] as const] : [];
  });
  const outcome = match?.outcome;
  return {
    players: [],
    crowd: Object.fromEntries(shown),
    toAct: playing !== null && matchInPlay(room)?.toAct.includes(playing) ? [playing] : [],
    clocks: [],
    outcome: outcome
      ? { ...outcome, winners: outcome.winners.filter((each) => seats.includes(each)) }
      : null,
    state: phone ? { ...phone.view } : null,
  };
}

function viewDoor(
  room: Room,
  { viewer, nameOf }: Viewing,
  isInCharge: boolean,
): Pick<RoomView, "locked" | "wasRemoved" | "wasReplaced" | "removed"> {
  const { isLocked, removed } = room;
  return {
    ...(isLocked && { locked: true }),
    ...(removed.some(({ player }) => player.id === viewer) && { wasRemoved: true }),
    ...(viewer !== null && wasReplaced(room, { id: viewer }) && { wasReplaced: true }),
    ...(isInCharge &&
      removed.length > 0 && {
        removed: removed.map(({ player, number }) => ({ name: nameOf(player, 0), number })),
      }),
  };
}

function viewPlayer({ game }: Room, occupant: Occupant, seat: Seat, viewing: Viewing): PlayerView {
  const { player, seniority, left, wantsRematch, reaction } = occupant;
  return {
    name: viewing.nameOf(player, seat),
    kind: player.kind,
    present: isPresent(occupant),
    ...(player.kind === "computer" && { level: player.level }),
    left,
    wantsRematch,
    ...(game.group && { face: seniority }),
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
