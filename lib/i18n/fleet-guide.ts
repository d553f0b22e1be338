import { messages } from "./messages";

export const fleetGuideMessages = messages({
  en: {
    goal: "Sink their fleet first",
    goalText:
      "Each of you hides these five ships on a chart of ten squares by ten. The first to sink all five of the other’s wins.",
    squares: (size: number) => `${size} squares`,
    place: "Hide your ships",
    placeText:
      "You start with a random layout. Drag a ship to move it, tap it to turn it, and press Ready. Ships can’t touch, even at a corner.",
    fire: "Take turns to fire",
    fireText:
      "Tap a square in the rival’s waters. A hit earns another shot, and a miss ends your turn.",
    legend: {
      miss: "Miss: nothing but water.",
      hit: "Hit: part of a ship that is still afloat.",
      sunk: "Sunk: all its squares are hit, and the wreck shows.",
      proven: "Must be empty, as ships can’t touch. It is marked for you.",
      last: "The last shot on that chart.",
    },
    rules: "House rules",
    rulesText:
      "Whoever opens the room can let ships touch, allow just one shot a turn, or play Salvo. Against the computer, choose them under “Level and rules” while you place your ships.",
    salvo: "Salvo",
    salvoText:
      "Each turn you have one shot for every ship of yours that is afloat. Tap the squares to aim, tap one again to take it back, and press Fire. The answers come together, and a hit earns no extra turn. Every ship that you sink takes a shot from your rival.",
    keyboard: "With a keyboard",
    keyboardText:
      "Tab picks a ship, the arrow keys move it, and Enter turns it. In battle the arrow keys aim, and Enter fires. In Salvo, Enter marks a square and F fires.",
  },
  es: {
    goal: "Hunde antes su flota",
    goalText:
      "Cada cual esconde estos cinco barcos en una carta de diez por diez casillas. Gana quien hunda primero los cinco del rival.",
    squares: (size) => `${size} casillas`,
    place: "Esconde tus barcos",
    placeText:
      "Empiezas con una formación al azar. Arrastra un barco para moverlo, tócalo para girarlo y pulsa Listo. Los barcos no pueden tocarse, ni siquiera en diagonal.",
    fire: "Dispara en tu turno",
    fireText:
      "Toca una casilla de las aguas del rival. Si aciertas, vuelves a disparar; si das en el agua, pasa el turno.",
    legend: {
      miss: "Agua: ahí no hay nada.",
      hit: "Tocado: parte de un barco que sigue a flote.",
      sunk: "Hundido: has tocado todas sus casillas y aparecen sus restos.",
      proven: "Agua segura, porque los barcos no se tocan. Se marca sola.",
      last: "El último disparo en esa carta.",
    },
    rules: "Reglas de la casa",
    rulesText:
      "Quien abre la sala puede dejar que los barcos se toquen, limitar cada turno a un disparo o jugar con salvas. Contra el ordenador, se elige en «Nivel y reglas», mientras colocas tus barcos.",
    salvo: "Salvas",
    salvoText:
      "En cada turno tienes un disparo por cada barco tuyo a flote. Toca las casillas para apuntar, vuelve a tocar una para quitarla y pulsa Fuego. Las respuestas llegan juntas y acertar no da otro turno. Cada barco que hundes le quita un disparo a tu rival.",
    keyboard: "Con teclado",
    keyboardText:
      "El tabulador elige un barco, las flechas lo mueven e Intro lo gira. En la batalla, las flechas apuntan e Intro dispara. Con salvas, Intro marca una casilla y F dispara.",
  },
});
