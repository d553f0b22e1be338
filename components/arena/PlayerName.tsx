import type { ReactNode } from "react";
import { isBot } from "@/components/room/seated";
import { Name } from "@/components/ui/Name";
import type { Seat } from "@/lib/games/game";
import type { RoomView } from "@/lib/rooms/view";
import { useNames } from "./match";

type Props = { view: RoomView; seat: Seat; className: string };

export function PlayerName({ view, seat, className }: Props): ReactNode {
  const nameOf = useNames(view);
  return (
    <Name bot={isBot(view.players[seat])} className={className}>
      {nameOf(seat)}
    </Name>
  );
}
