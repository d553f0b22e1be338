import type { ReactNode } from "react";
import type { GameScreenProps } from "@/lib/client/session";
import type { RoomView } from "@/lib/rooms/view";
import { PARTY } from ".";
import Duel from "./room/Duel";
import Party from "./room/Party";
import { playedSeat } from "./room/useQuiz";

/** Someone whose seat is for the next match has nothing to resign. */
export function resigning(view: RoomView): null | undefined {
  return playedSeat(view) === null ? null : undefined;
}

/** The screen of a quiz in a room. The games for one have pages of their own. */
export default function Screen({ session }: GameScreenProps): ReactNode {
  return session.view.game === PARTY.id ? <Party session={session} /> : <Duel session={session} />;
}
