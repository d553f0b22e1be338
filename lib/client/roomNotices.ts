import type { FollowedRoom } from "../api/following";
import type { PlayerView } from "../rooms/view";

/** The kinds of notice, the most urgent first. */
const KINDS = ["turn", "rematch", "awaited", "playing"] as const;

/** What a room has to tell a player who is on another page. */
export type RoomNotice = {
  readonly kind: (typeof KINDS)[number];
  readonly room: FollowedRoom;
  /** Who offers the rematch, waits in the lobby, or is the rival in a match for two. */
  readonly rival: PlayerView | null;
  /** Identifies the news, so that the same news chimes once and stays dismissed. */
  readonly key: string;
};

function otherPeople({ players, seat }: FollowedRoom): PlayerView[] {
  return players.flatMap((player, each) =>
    player && each !== seat && player.kind !== "computer" ? [player] : [],
  );
}

/**
 * Whether nothing can happen until the player returns: it is their turn, against computers, with no
 * clock.
 */
export function isAtStandstill(room: FollowedRoom): boolean {
  const isOwnTurn = room.seat !== null && room.toAct.includes(room.seat);
  return isOwnTurn && canWait(room);
}

/** No clock is running, and no other person is playing. */
function canWait(room: FollowedRoom): boolean {
  return room.deadline === null && !room.crowd && otherPeople(room).length === 0;
}

export function noticeFor(room: FollowedRoom): RoomNotice | null {
  const { code, phase, seat, host, players, crowd, matchId, step } = room;
  const me = seat === null ? null : (players[seat] ?? crowd?.[seat]);
  if (seat === null || !me || me.left) return null;
  const others = otherPeople(room);

  if (phase === "waiting") {
    const rival = others.find(({ present }) => present);
    const isNeeded = seat === host || !me.present;
    return rival && isNeeded
      ? { kind: "awaited", room, rival, key: `${code} ${rival.name}` }
      : null;
  }
  if (phase === "finished") {
    const rival = me.wantsRematch ? null : others.find(({ wantsRematch }) => wantsRematch);
    return rival ? { kind: "rematch", room, rival, key: `${matchId} rematch` } : null;
  }
  if (canWait(room)) return null;
  const kind = room.toAct.includes(seat) ? "turn" : "playing";
  // With many players the rounds come every few seconds, so the whole match counts as one piece of
  // news.
  if (crowd || players.length > 2) return { kind, room, rival: null, key: `${matchId}` };
  const key = kind === "turn" ? `${matchId} ${step}` : `${matchId}`;
  return { kind, room, rival: others[0] ?? null, key };
}

/** The most urgent notice. Among those of one kind, it is the one whose clock runs out first. */
export function mostPressing(notices: readonly RoomNotice[]): RoomNotice | null {
  const dueAt = ({ room }: RoomNotice): number => room.deadline ?? Number.MAX_SAFE_INTEGER;
  const rank = ({ kind }: RoomNotice): number => KINDS.indexOf(kind);
  return [...notices].sort((a, b) => rank(a) - rank(b) || dueAt(a) - dueAt(b))[0] ?? null;
}

/** Whether a change in a room deserves a chime. The turn passing to the rival does not. */
export function isWorthChiming(before: FollowedRoom, notice: RoomNotice): boolean {
  if (notice.kind === "playing") return before.matchId !== notice.room.matchId;
  return noticeFor(before)?.key !== notice.key;
}
