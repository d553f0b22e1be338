import type { ReactNode } from "react";
import type { GameScreenProps } from "@/lib/client/session";
import { PARTY } from ".";
import Duel from "./room/Duel";
import Party from "./room/Party";

/** The screen of a quiz in a room. The games for one have pages of their own. */
export default function Screen({ session }: GameScreenProps): ReactNode {
  return session.view.game === PARTY.id ? <Party session={session} /> : <Duel session={session} />;
}
