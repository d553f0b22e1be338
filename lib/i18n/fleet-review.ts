import { messages } from "./messages";

export const shotVerdictMessages = messages({
  en: {
    won: "Why you won",
    lost: "Why you lost",
    why: (name: string) => `Why ${name} won`,
    causes: {
      both: {
        you: "You aimed better, and luck was with you too.",
        they: "The winner aimed better, and was luckier too.",
      },
      aim: {
        you: "It was skill: you aimed better, with about the same luck.",
        they: "It was skill: the winner aimed better, with about the same luck.",
      },
      aimOverLuck: {
        you: "It was skill: you aimed well enough to beat a luckier rival.",
        they: "It was skill: the winner had less luck, but aimed better.",
      },
      luck: {
        you: "It was luck: you both aimed about as well, and more of your shots came off.",
        they: "It was luck: the aim was about even, and more of the winner’s shots came off.",
      },
      luckOverAim: {
        you: "It was luck: your rival aimed better, but more of your shots came off.",
        they: "It was luck: the winner aimed worse, but more of their shots came off.",
      },
      level: {
        you: "Aim and luck were about even. You just got there first.",
        they: "Aim and luck were about even. The winner just got there first.",
      },
      timing: {
        you: "You had no edge in aim or luck, but your hits came at the right time.",
        they: "The winner had no edge in aim or luck, but their hits came at the right time.",
      },
      unanswered: {
        you: "You never missed, so your rival never got to fire.",
        they: "The winner never missed, so no shot was fired back.",
      },
    },
    forfeits: {
      resign: "The game ended in a resignation.",
      clock: "The game was decided on time.",
      away: "A player went away.",
    },
    soFar: "This is how it was going.",
    player: "Player",
    aim: "Aim",
    luck: "Luck",
    hitsOf: (hits: number, expected: string) =>
      `${hits} ${hits === 1 ? "hit" : "hits"}, ${expected} expected`,
    neverFired: "Fired no shot",
    meaning:
      "Aim is how close the shots came to the likeliest squares, hit or miss. Luck is the hits above or below what those shots usually get.",
    noShots: "No shot was fired",
    noShotsHint: "This game ended before the battle began, so there is no aim or luck to weigh.",
  },
  es: {
    won: "Por qué has ganado",
    lost: "Por qué has perdido",
    why: (name) => `Por qué ha ganado ${name}`,
    causes: {
      both: {
        you: "Apuntaste mejor y además tuviste más suerte.",
        they: "Quien ganó apuntó mejor y además tuvo más suerte.",
      },
      aim: {
        you: "Fue destreza: apuntaste mejor, con una suerte parecida.",
        they: "Fue destreza: quien ganó apuntó mejor, con una suerte parecida.",
      },
      aimOverLuck: {
        you: "Fue destreza: tuviste menos suerte, pero apuntaste mejor.",
        they: "Fue destreza: quien ganó tuvo menos suerte, pero apuntó mejor.",
      },
      luck: {
        you: "Fue suerte: el tino fue parecido, pero a ti te entraron más disparos.",
        they: "Fue suerte: el tino fue parecido, pero a quien ganó le entraron más disparos.",
      },
      luckOverAim: {
        you: "Fue suerte: tu rival apuntó mejor, pero a ti te entraron más disparos.",
        they: "Fue suerte: quien ganó apuntó peor, pero le entraron más disparos.",
      },
      level: {
        you: "Tino y suerte estuvieron igualados. Solo llegaste antes.",
        they: "Tino y suerte estuvieron igualados. Quien ganó solo llegó antes.",
      },
      timing: {
        you: "No tuviste más tino ni más suerte, pero acertaste en el momento justo.",
        they: "Quien ganó no tuvo más tino ni más suerte, pero acertó en el momento justo.",
      },
      unanswered: {
        you: "No fallaste nunca, así que tu rival no llegó a disparar.",
        they: "Quien ganó no falló nunca, así que no hubo respuesta.",
      },
    },
    forfeits: {
      resign: "La partida acabó con una rendición.",
      clock: "La partida se decidió por tiempo.",
      away: "Alguien se ausentó de la partida.",
    },
    soFar: "Así iba hasta entonces.",
    player: "Jugador",
    aim: "Tino",
    luck: "Suerte",
    hitsOf: (hits, expected) => `${hits} ${hits === 1 ? "acierto" : "aciertos"}, media ${expected}`,
    neverFired: "No llegó a disparar",
    meaning:
      "El tino mide cuánto se acercaron los disparos a las casillas más probables, acertaran o no. La suerte son los aciertos de más o de menos sobre lo normal con esos disparos.",
    noShots: "No hubo ningún disparo",
    noShotsHint: "La partida terminó antes de la batalla, así que no hay tino ni suerte que medir.",
  },
});

export const fleetReviewMessages = messages({
  en: {
    you: "You",
    whose: "Whose shots",
    yourShots: "Your shots",
    showShips: "Show where the ships were",
    map: "Chance of a ship on each square",
    scale: "% chance of a ship",
    fired: "fired here",
    best: "likeliest",
    opening: "Before the first shot",
    openingText:
      "Each number is the chance of a ship on that square, from only what the shooter knew. Step forward to see each shot against the best one.",
    waiting: "Still working this one out…",
    shot: (number: number) => `Shot ${number}`,
    salvo: (number: number) => `Salvo ${number}`,
    chance: (chance: string) => `${chance} chance`,
    grades: { best: "Best", good: "Good", weak: "Weak", wasted: "Wasted" },
    noBetter: "No square was clearly likelier.",
    passedUp: (own: string, cell: string, chance: string) => `${own}; ${cell} had ${chance}`,
    better: (cell: string, chance: string) => `${cell} was likelier, at ${chance}.`,
    lucky: "A lucky hit.",
    unlucky: "An unlucky miss.",
    worth: (expected: string, best: string, hits: number) =>
      `Worth ${expected} hits on average, against ${best} for the likeliest squares. It got ${hits}.`,
    timeline: { shots: "Shot by shot", salvos: "Salvo by salvo" },
    timelineKey:
      "A solid bar is the chance taken, the faint one behind it the best on offer, and a dot a hit.",
    costliest: "Biggest chances passed up",
    noneCostly: "No weak or wasted shot.",
  },
  es: {
    you: "Tú",
    whose: "De quién son los disparos",
    yourShots: "Tus disparos",
    showShips: "Mostrar dónde estaban los barcos",
    map: "Probabilidad de barco en cada casilla",
    scale: "% de que haya barco",
    fired: "disparo",
    best: "más probable",
    opening: "Antes del primer disparo",
    openingText:
      "Cada número es la probabilidad de que hubiera un barco, solo con lo que sabía quien disparaba. Avanza para comparar cada disparo con el mejor.",
    waiting: "Todavía se está calculando…",
    shot: (number) => `Disparo ${number}`,
    salvo: (number) => `Salva ${number}`,
    chance: (chance) => `tenía un ${chance}`,
    grades: { best: "Óptimo", good: "Bueno", weak: "Flojo", wasted: "Perdido" },
    noBetter: "No había ninguna casilla claramente mejor.",
    passedUp: (own, cell, chance) => `${own}; ${cell} tenía ${chance}`,
    better: (cell, chance) => `${cell} era más probable, con un ${chance}.`,
    lucky: "Un acierto con suerte.",
    unlucky: "Un fallo con mala suerte.",
    worth: (expected, best, hits) =>
      `Valía ${expected} aciertos de media, frente a ${best} de las casillas más probables. Logró ${hits}.`,
    timeline: { shots: "Disparo a disparo", salvos: "Salva a salva" },
    timelineKey:
      "La barra sólida es la probabilidad elegida; la tenue, la mejor que había; y cada punto, un acierto.",
    costliest: "Mayores ocasiones perdidas",
    noneCostly: "Ningún disparo flojo ni perdido.",
  },
});
