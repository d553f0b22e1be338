import { messages } from "./messages";

/** The refusals that any page can meet. The others are in `errors.ts`, to keep games' pages small. */
export const commonErrors = messages({
  en: {
    "invalid-request": "Something in that request is missing or not valid.",
    unauthorized: "We don’t know who you are. Reload the page, and try again.",
    "wrong-origin": "That request came from another site, so it was refused.",
    "not-a-player": "You aren’t playing in this game.",
    "not-the-host": "Only the host can do that.",
    "room-not-found": "There is no room with that code. Rooms close after a day without play.",
    "room-full": "Every seat is taken, but you can still watch.",
    "room-locked": "The host has locked this room.",
    removed: "The host has removed you from this room.",
    "wrong-phase": "That can’t be done at this point of the game.",
    "not-your-turn": "It’s not your turn.",
    "not-enough-players": "There aren’t enough players to start yet.",
    "player-present": "That player is still here.",
    "nothing-to-claim":
      "You can claim the win once your rival has been away for 5 minutes on their turn.",
    "cannot-abort": "Only a game for two can be called off, and only until both have moved.",
    "match-not-found": "There is no such game. One that is left unfinished closes after a day.",
    "no-questions": "There are no questions of that kind in those categories.",
    "game-finished": "This game is over.",
    "too-late": "Too late: the game has moved on.",
    "too-large": "That request is too large.",
    "too-slow": "That took too long to send. Check your connection, and try again.",
    "rate-limited": "Too many tries. Wait a moment and try again.",
    "internal-error": "Something went wrong on our side. Please try again.",
    "multiplayer-unavailable":
      "Online play is off because this site has no storage set up. Games on this device still work.",
    "server-stopping": "The server is restarting. Try again in a moment.",
    "storage-unreachable": "We can’t reach the game’s storage right now. Try again in a moment.",
    "storage-full":
      "The server’s disk is full, so nothing can be saved right now. Play goes on once there is space.",
  },
  es: {
    "invalid-request": "A la petición le falta algo o tiene algún dato no válido.",
    unauthorized: "No sabemos quién eres. Recarga la página y vuelve a intentarlo.",
    "wrong-origin": "La petición venía de otro sitio web y se ha rechazado.",
    "not-a-player": "No participas en esta partida.",
    "not-the-host": "Solo el anfitrión puede hacer eso.",
    "room-not-found":
      "No hay ninguna sala con ese código. Las salas se cierran tras un día sin jugar.",
    "room-full": "Todos los asientos están ocupados, pero puedes mirar.",
    "room-locked": "Quien organiza ha cerrado la puerta de esta sala.",
    removed: "Quien organiza te ha sacado de esta sala.",
    "wrong-phase": "Eso no se puede hacer en este momento de la partida.",
    "not-your-turn": "No es tu turno.",
    "not-enough-players": "Aún faltan jugadores para empezar.",
    "player-present": "Ese jugador sigue aquí.",
    "nothing-to-claim":
      "Podrás reclamar la victoria cuando tu rival lleve 5 minutos ausente en su turno.",
    "cannot-abort": "Solo se puede anular una partida de dos, y solo hasta que ambos hayan jugado.",
    "match-not-found":
      "Esa partida no existe. Las que quedan a medias se cierran al cabo de un día.",
    "no-questions": "No hay preguntas de ese tipo en esas categorías.",
    "game-finished": "Esta partida ha terminado.",
    "too-late": "Demasiado tarde: la partida ya ha avanzado.",
    "too-large": "La petición es demasiado grande.",
    "too-slow": "El envío ha tardado demasiado. Revisa tu conexión y vuelve a intentarlo.",
    "rate-limited": "Demasiados intentos. Espera un momento y vuelve a probar.",
    "internal-error": "Algo ha fallado por nuestra parte. Vuelve a intentarlo.",
    "multiplayer-unavailable":
      "El juego en línea está desactivado porque este sitio no tiene almacenamiento configurado. Las partidas en este dispositivo siguen funcionando.",
    "server-stopping": "El servidor se está reiniciando. Prueba de nuevo en un momento.",
    "storage-unreachable":
      "Ahora mismo no podemos acceder a los datos de la partida. Prueba de nuevo en un momento.",
    "storage-full":
      "El disco del servidor está lleno y ahora mismo no se puede guardar nada. Se podrá seguir jugando en cuanto haya espacio.",
  },
});
