// Who is in the room, as the presenter's lists show them.
import { seatedPlayers, type Seated } from "@/components/room/seated";
import { MAX_NAME_LENGTH } from "@/lib/api/name";
import type { PartyView } from "@/lib/games/versus/party/schemas";
import type { RoomView } from "@/lib/rooms/view";

/** `face` is the room's version when the pupil came, so it also tells who came later. */
export type Pupil = Seated["player"] & { seat: number; face: number };

/** In their order of arrival. */
export function pupilsIn(view: Pick<RoomView, "players">): Pupil[] {
  return seatedPlayers(view)
    .map(({ seat, player }) => ({ ...player, seat, face: player.face ?? seat }))
    .sort((a, b) => a.face - b.face);
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

/** Those whose name holds the text, whatever its case and accents. */
export function matching<Named extends { name: string }>(all: Named[], text: string): Named[] {
  const sought = plain(text);
  return all.filter(({ name }) => plain(name).includes(sought));
}

type Double = { newcomer: Pupil; old: Pupil };

/**
 * Those who may be an earlier pupil on another phone, as "Ana 2" may be Ana. A phone that has just
 * died still counts as present, so the presenter is asked at once about anyone who `isLate`.
 */
export function doublesAmong(pupils: Pupil[], isLate: (pupil: Pupil) => boolean): Double[] {
  const byName = new Map(pupils.map((pupil) => [pupil.name.toLowerCase(), pupil]));
  return pupils.flatMap((newcomer) => {
    const stem = /^(.+) \d+$/.exec(newcomer.name.toLowerCase())?.[1];
    if (stem === undefined) return [];
    // A long name was cut to make room for its number.
    const mayBeCut = newcomer.name.length >= MAX_NAME_LENGTH;
    const old =
      byName.get(stem) ??
      (mayBeCut ? pupils.find(({ name }) => name.toLowerCase().startsWith(stem)) : undefined);
    if (!old || old.face >= newcomer.face || old.left || !newcomer.present) return [];
    return !old.present || isLate(newcomer) ? [{ newcomer, old }] : [];
  });
}

/** Taking the old place discards the newcomer's own answers, and cannot be undone. */
export function losesWork({ newcomer, old }: Double, state: PartyView | null): boolean {
  const workOf = ({ seat }: Pupil): number =>
    state?.progress?.[seat] ?? state?.standings[seat]?.score ?? 0;
  return workOf(newcomer) > workOf(old);
}
