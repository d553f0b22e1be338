import { messages } from "./messages";

export const versusGuideMessages = messages({
  en: {
    intro:
      "Each card asks you to choose between two things, or to guess a number. Then you see the real figures, and where they come from. Everyone reads the same question in their own language.",
    rules: {
      "binary-duel":
        "A wrong or late answer costs a life, or two if your rival is right and already on a streak of two. The last one alive wins. If the rounds run out, lives decide, and then points.",
      "precision-duel":
        "The closer guess scores 100, and the other player loses a life. Half the answer is as far off as double, so guessing low doesn’t pay.",
      sabotage:
        "A Binary Duel in which every second answer of a streak earns a token. Spend one before you answer, and its trick hits your rival in the next round.",
      party:
        "Both kinds of question, for 2 to 12 players. You score for being right or close, and more for being quick. For a big screen, open the room’s link on a TV and choose “Just watch”.",
    },
    tricks: "Sabotage’s tricks",
    computer: "Against the computer",
    topics: [
      {
        title: "Numbers",
        text: "Use the keys on the screen, or type as you would write: “16,000”, “47 million”, “2.1bn” or “3k”. The line below shows how it was read before you send it, and asks if it could mean two things.",
      },
      {
        title: "Keyboard",
        text: "1 and 2 choose an option. Enter sends a number, and moves on from a reveal when you play alone.",
      },
    ],
  },
  es: {
    intro:
      "Cada carta te pide elegir entre dos cosas o adivinar una cifra. Después ves los datos reales y de dónde salen. Todos leen la misma pregunta, cada uno en su idioma.",
    rules: {
      "binary-duel":
        "Fallar o llegar tarde cuesta una vida, o dos si tu rival acierta y ya llevaba una racha de dos. Gana quien quede en pie. Si se acaban las rondas, deciden las vidas y luego los puntos.",
      "precision-duel":
        "La cifra más cercana suma 100 y el otro jugador pierde una vida. Decir la mitad es fallar tanto como decir el doble, así que tirar por lo bajo no compensa.",
      sabotage:
        "Un duelo binario en el que ganas una ficha por cada dos aciertos seguidos. Gástala antes de responder y la jugarreta le caerá a tu rival en la siguiente ronda.",
      party:
        "Preguntas de los dos tipos, para entre 2 y 12 jugadores. Puntúas por acertar o acercarte, y más si lo haces rápido. Para verlo en grande, abre el enlace de la sala en una tele y elige «Solo mirar».",
    },
    tricks: "Las jugarretas de Sabotaje",
    computer: "Contra el ordenador",
    topics: [
      {
        title: "Cifras",
        text: "Usa las teclas de la pantalla o escribe como lo harías a mano: «47,5», «1.234.567», «47 millones» o «3k». La línea de debajo muestra cómo se ha entendido antes de enviarla, y pregunta si puede significar dos cosas.",
      },
      {
        title: "Teclado",
        text: "Con 1 y 2 eliges una opción. Intro envía una cifra y, en solitario, pasa a la siguiente pregunta.",
      },
    ],
  },
});
