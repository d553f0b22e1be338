import type { ReactNode } from "react";
import { isBot } from "@/components/room/seated";
import { Name } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import type { ArenaRules } from "@/lib/games/arena/rules";
import type { ArenaView, Duellist, DuelReveal, DuelView } from "@/lib/games/arena/schemas";
import { FORFEITS, type Seat } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";

export type LaneView = ArenaView["lanes"][number];

/** A cheap check is enough: the server has validated the view, and the schema would add zod to the page. */
function isArena(view: RoomView): view is RoomView & { state: ArenaView; rules: ArenaRules } {
  return view.state !== null && "fighters" in view.state;
}

/** The viewer's view of the match, with its rules. */
export type Arena = ArenaView & { readonly rules: ArenaRules };

export function arenaOf(view: RoomView): Arena {
  if (!isArena(view)) throw new Error("This room holds no arena");
  return { ...view.state, rules: view.rules };
}

export function laneOfSeat({ fighters, lanes }: ArenaView, seat: Seat | null): LaneView | null {
  return lanes.find(({ lane }) => seat !== null && fighters[seat]?.lane === lane) ?? null;
}

export function peopleIn({ players }: RoomView): number {
  return players.filter((player) => player && player.kind !== "computer").length;
}

/** The last round in which blows were struck. */
export function lastRound(duel: DuelView): DuelReveal | undefined {
  return duel.reveals.findLast(({ blows }) => blows.length > 0);
}

export function wasGivenUp({ result }: DuelView): boolean {
  return FORFEITS.some((reason) => reason === result?.reason);
}

export type ArenaProps = GameScreenProps & { readonly arena: Arena };
export type DuelProps = ArenaProps & { lane: LaneView; duel: DuelView };
/** For one side of a duel. */
export type SideProps = DuelProps & { duellist: Duellist; reveal: DuelReveal | undefined };

/** Returns a function that names a seat's player, with "You" for the viewer. */
export function useNames(view: RoomView): (seat: Seat) => string {
  const { you } = useMessages(roomMessages);
  return (seat) => (seat === view.seat ? you : (view.players[seat]?.name ?? "—"));
}

type Props = { view: RoomView; seat: Seat; className: string };

export function PlayerName({ view, seat, className }: Props): ReactNode {
  const nameOf = useNames(view);
  return (
    <Name bot={isBot(view.players[seat])} className={className}>
      {nameOf(seat)}
    </Name>
  );
}
