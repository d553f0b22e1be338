import { useRouter, useSearchParams } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { withQuestionSource } from "@/components/questions/QuestionSource";
import type { GameScreenProps } from "@/lib/client/session";
import { messages, type Messages } from "@/lib/i18n/messages";
import type { RoomView } from "@/lib/rooms/view";
import { Duels } from "./duel/Duels";
import { arenaEntry } from ".";
import { arenaOf, laneOfSeat, peopleIn } from "./match";
import { DuckiePick } from "./pick/DuckiePick";
import { LanePick } from "./pick/LanePick";
import { Showdown } from "./pick/Showdown";

const SEAT_AT_STAKE = messages({
  en: "A computer takes your seat for good, and you stay on as a spectator.",
  es: "Un ordenador ocupa tu asiento definitivamente, y tú te quedas a mirar.",
});
const ONLY_PERSON = messages({
  en: "Only computers would be left, so you go back to Duck Arena’s page.",
  es: "Solo quedarían ordenadores, así que vuelves a la página de Duck Arena.",
});
const LANE_AT_STAKE = messages({
  en: "You give up your lane and watch the others. Your team can still win the other two.",
  es: "Pierdes tu calle y te quedas a mirar. Tu equipo aún puede ganar con las otras dos.",
});
const MATCH_AT_STAKE = messages({
  en: "You give up your lane. Your team has lost one already, so it loses the match.",
  es: "Pierdes tu calle. Tu equipo ya ha perdido otra, así que pierde la partida.",
});

export function resigning(view: RoomView): Messages<string> | null {
  const state = arenaOf(view);
  const duel = laneOfSeat(state, view.seat)?.duel;
  if (!duel) return peopleIn(view) > 1 ? SEAT_AT_STAKE : ONLY_PERSON;
  if (duel.status !== "ACTIVE") return null;
  const rivals = duel.duellists[0]?.seat === view.seat ? "RED" : "BLUE";
  return state.score[rivals] > 0 ? MATCH_AT_STAKE : LANE_AT_STAKE;
}

export default withQuestionSource(Screen);

function Screen({ session }: GameScreenProps): ReactNode {
  const { phase } = session.view;
  const [foundIn] = useState(phase);
  useLeaveToComputers(session.view);
  const props = { session, arena: arenaOf(session.view) };
  if (phase === "duckies") return <DuckiePick {...props} />;
  if (phase === "lanes") return <LanePick {...props} />;
  if (phase === "reveal") return <Showdown {...props} live={foundIn !== phase} />;
  return <Duels {...props} />;
}

/**
 * Sends the last person who hands their seat to a computer to the Arena's page, as only computers
 * are left.
 */
function useLeaveToComputers(view: RoomView): void {
  const router = useRouter();
  const [hadSeat] = useState(view.seat !== null);
  // This waits until the room has added `?watch` to the URL, which would cancel a navigation under way.
  const watching = useSearchParams().has("watch");
  const deserted = hadSeat && watching && peopleIn(view) === 0;
  useEffect(() => {
    if (deserted) router.replace(`/${arenaEntry.id}`);
  }, [deserted, router]);
}
