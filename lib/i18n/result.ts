import { messages } from "./messages";

export const resultMessages = messages({
  en: {
    won: "You won!",
    lost: "You lost",
    draw: "It’s a draw",
    wins: (name: string) => `${name} wins`,
    over: "Game over",
    allLate: "Nobody was ready in time.",
    forfeits: {
      resign: { mine: "You resigned.", theirs: (name: string) => `${name} resigned.` },
      clock: { mine: "You ran out of time.", theirs: (name: string) => `${name} ran out of time.` },
      away: {
        mine: "You were away for too long.",
        theirs: (name: string) => `${name} was away for too long.`,
      },
    },
    playAgain: "Play again",
    rematch: "Rematch",
    terms: "In a rematch, the loser starts.",
    acceptRematch: "Accept rematch",
    withComputers: (count: number) =>
      count === 1 ? "Rematch with a computer" : `Rematch with ${count} computers`,
    hostReplaces: (name: string) => `Waiting for the host to replace ${name}…`,
    hostReplacesMany: (count: number) => `Waiting for the host to replace ${count} players…`,
    ready: (count: number, of: number) => `${count} of ${of} ready for a rematch`,
    offered: "Rematch offered. Waiting for an answer…",
    wantsRematch: (name: string) => `${name} wants a rematch!`,
    hasLeft: (name: string) => `${name} has left.`,
    isAway: (name: string) => `${name} is away.`,
    seatOf: (name: string) => `Give away ${name}’s seat`,
    inviteSomeone: "Invite someone else",
  },
  es: {
    won: "¡Has ganado!",
    lost: "Has perdido",
    draw: "Empate",
    wins: (name) => `Gana ${name}`,
    over: "Fin de la partida",
    allLate: "Nadie estuvo listo a tiempo.",
    forfeits: {
      resign: { mine: "Te has rendido.", theirs: (name) => `${name} se ha rendido.` },
      clock: {
        mine: "Se te ha acabado el tiempo.",
        theirs: (name) => `A ${name} se le ha acabado el tiempo.`,
      },
      away: {
        mine: "Has estado ausente demasiado tiempo.",
        theirs: (name) => `${name} ha estado ausente demasiado tiempo.`,
      },
    },
    playAgain: "Jugar otra vez",
    rematch: "Revancha",
    terms: "En la revancha empieza quien perdió.",
    acceptRematch: "Aceptar revancha",
    withComputers: (count) =>
      count === 1 ? "Revancha con un ordenador" : `Revancha con ${count} ordenadores`,
    hostReplaces: (name) => `Esperando a que el anfitrión sustituya a ${name}…`,
    hostReplacesMany: (count) => `Esperando a que el anfitrión sustituya a ${count} jugadores…`,
    ready: (count, of) => `Piden la revancha: ${count} de ${of}`,
    offered: "Has pedido la revancha. Esperando respuesta…",
    wantsRematch: (name) => `¡${name} quiere la revancha!`,
    hasLeft: (name) => `${name} se ha ido.`,
    isAway: (name) => `${name} está ausente.`,
    seatOf: (name) => `Ceder el asiento de ${name}`,
    inviteSomeone: "Invitar a otra persona",
  },
});
