import { messages } from "./messages";

export const yGuideMessages = messages({
  en: {
    goal: {
      title: "The goal",
      text: "Take turns to place a stone on any free cell. Stones of one colour that touch form a group, and the first group to touch all three sides wins. Stones never move, and the classic game has no draws. Try it here:",
    },
    marks: {
      title: "Reading the board",
      text: "Blue’s stones are round, and Red’s have six sides. A cell is named by its letter and its row, so a1 is bottom left.",
    },
    swap: {
      title: "The swap rule",
      text: "Going first is an advantage. So, instead of placing a stone, the second player may take over the first one: it changes colour, and the first player moves again. Open with a stone that is good, but not too good.",
    },
    variants: {
      title: "Variants",
      text: "Each changes one rule. Choose one with the other rules of a new game. Only the classic game is rated.",
    },
    analysis: {
      title: "Studying a game",
      text: "Review any finished game from its result, or set up a position and see what the computer makes of it.",
      link: "Analysis board",
    },
    touch: {
      title: "Large boards",
      text: "Where cells are smaller than a finger, a tap only aims. Check the magnifier, drag or use the arrows to adjust, and confirm with the button.",
    },
    keyboard: {
      title: "Keyboard",
      text: "The arrow keys move across the board. Home and End go to the ends of a row, and Page Up and Page Down to the top and the bottom. Enter or Space places a stone.",
    },
  },
  es: {
    goal: {
      title: "El objetivo",
      text: "Por turnos, cada cual pone una piedra en una casilla libre. Las piedras de un color que se tocan forman un grupo, y gana el primer grupo que toque los tres lados. Las piedras no se mueven y en el juego clásico no hay empates. Pruébalo aquí:",
    },
    marks: {
      title: "Leer el tablero",
      text: "Las piedras azules son redondas y las rojas, hexagonales. Cada casilla se nombra por su letra y su fila: a1 está abajo a la izquierda.",
    },
    swap: {
      title: "La regla del cambio",
      text: "Empezar da ventaja. Por eso, en vez de poner una piedra, quien va segundo puede quedarse con la primera: cambia de color y vuelve a jugar quien empezó. Abre con una piedra buena, pero no demasiado.",
    },
    variants: {
      title: "Variantes",
      text: "Cada una cambia una regla. Se elige con las demás reglas de una partida nueva. Solo puntúa el juego clásico.",
    },
    analysis: {
      title: "Estudiar una partida",
      text: "Repasa cualquier partida terminada desde su resultado, o monta una posición y mira qué opina el ordenador.",
      link: "Tablero de análisis",
    },
    touch: {
      title: "Tableros grandes",
      text: "Si las casillas son más pequeñas que un dedo, un toque solo apunta. Mira la lupa, arrastra o usa las flechas para afinar, y confirma con el botón.",
    },
    keyboard: {
      title: "Teclado",
      text: "Las flechas recorren el tablero. Inicio y Fin van a los extremos de la fila, y Re Pág y Av Pág, arriba y abajo del todo. Intro o Espacio pone una piedra.",
    },
  },
});

export const tutorialMessages = messages({
  en: {
    progress: (lesson: number, count: number) => `Lesson ${lesson} of ${count}`,
    tryAt: (cell: string) => `Try ${cell}, which is marked.`,
    next: "Next",
    again: "Start over",
    lessons: {
      goal: {
        title: "Join three sides",
        task: "You are Blue. Your chain already touches the left and right sides. Place one stone to join it to the bottom.",
        miss: "The stone must touch both your chain and the bottom side.",
        done: "That wins! Each stone has an arm for every side that its group touches, and three arms make a Y.",
      },
      corner: {
        title: "Corners count twice",
        task: "A corner belongs to two sides, so your chain has the left and the bottom. Reach the right side with one stone.",
        miss: "Your chain still doesn’t reach the right side.",
        done: "Another win. Edges are easy to block, though: strong chains grow from the middle.",
      },
      bridge: {
        title: "Build a bridge",
        task: "Stones needn’t touch to be safe. Jump to the bottom row, to the cell that shares two free neighbours with your stone on b3.",
        miss: "A bridge needs two free cells that touch both stones.",
        done: "That is a bridge. Either marked cell would join your stones, and Red can’t take both at once.",
      },
      answer: {
        title: "Keep the bridge",
        task: "Red has stepped into your bridge at b2. Answer at once, before Red cuts it.",
        miss: "Red would take the other cell, and cut the bridge.",
        done: "Joined, and won! Bridges cross the board twice as fast as single steps. You are ready to play.",
      },
    },
  },
  es: {
    progress: (lesson, count) => `Lección ${lesson} de ${count}`,
    tryAt: (cell) => `Prueba en ${cell}, que está marcada.`,
    next: "Siguiente",
    again: "Repetir",
    lessons: {
      goal: {
        title: "Une los tres lados",
        task: "Llevas las azules. Tu cadena ya toca los lados izquierdo y derecho. Pon una piedra que la una con el de abajo.",
        miss: "La piedra debe tocar tu cadena y el lado de abajo.",
        done: "¡Así se gana! Cada piedra tiene un brazo por cada lado que toca su grupo, y tres brazos forman una Y.",
      },
      corner: {
        title: "La esquina vale doble",
        task: "Una esquina pertenece a dos lados: tu cadena ya tiene el izquierdo y el de abajo. Llega al derecho con una piedra.",
        miss: "Tu cadena sigue sin llegar al lado derecho.",
        done: "Otra victoria. Eso sí, el borde es fácil de bloquear: las cadenas fuertes nacen en el centro.",
      },
      bridge: {
        title: "Tiende un puente",
        task: "No hace falta que las piedras se toquen. Salta a la casilla de la fila de abajo que comparte dos vecinas libres con b3.",
        miss: "Un puente necesita dos casillas libres que toquen ambas piedras.",
        done: "Eso es un puente. Cualquiera de las casillas marcadas une tus piedras, y Rojo no puede ocupar las dos a la vez.",
      },
      answer: {
        title: "Defiende el puente",
        task: "Rojo se ha metido en tu puente por b2. Responde ya, antes de que lo corte.",
        miss: "Rojo ocuparía la otra casilla y cortaría el puente.",
        done: "¡Unidas, y ganas! Con puentes cruzas el tablero el doble de rápido. Ya puedes jugar.",
      },
    },
  },
});
