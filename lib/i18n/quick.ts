import { messages } from "./messages";

export const quickMessages = messages({
  en: {
    title: "Looking for a rival…",
    hint: "The game starts as soon as someone else is looking too.",
    freeSeat: "Your rival",
    waited: "Time waited",
    standard: "Standard rules, against the clock.",
    rated: "It is rated if your rival has an account too.",
    offer: "Nobody yet. Play the computer?",
    stillLooking: "We keep looking until you choose a level.",
    invite: "Or invite a friend",
    cancel: "Cancel",
    failed: "The search has stopped",
  },
  es: {
    title: "Buscando rival…",
    hint: "La partida empieza en cuanto alguien más esté buscando.",
    freeSeat: "Tu rival",
    waited: "Tiempo de espera",
    standard: "Reglas estándar y con reloj.",
    rated: "Puntúa si tu rival también tiene cuenta.",
    offer: "Aún no hay nadie. ¿Juegas contra el ordenador?",
    stillLooking: "Seguimos buscando hasta que elijas un nivel.",
    invite: "O invita a un amigo",
    cancel: "Cancelar",
    failed: "La búsqueda se ha detenido",
  },
});
