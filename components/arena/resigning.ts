import { messages, type Messages } from "@/lib/i18n/messages";
import type { RoomView } from "@/lib/rooms/view";
import { arenaOf, laneOfSeat, peopleIn } from "./match";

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
