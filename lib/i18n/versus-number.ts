import { messages } from "./messages";

export const numberMessages = messages({
  en: {
    yourGuess: "Your guess",
    example: "Such as 350, 16,000 or 2.5 million",
    unreadable: "That doesn’t read as a number.",
    which: "Which?",
    scales: ["thousand", "million", "billion"],
    point: ".",
    pointName: "Decimal point",
    sign: "Change the sign",
    erase: "Erase",
    send: "Answer",
  },
  es: {
    yourGuess: "Tu cifra",
    example: "Por ejemplo 350, 16.000 o 2,5 millones",
    unreadable: "Eso no se entiende como un número.",
    which: "¿Cuál?",
    scales: ["mil", "millones", "mil millones"],
    point: ",",
    pointName: "Coma decimal",
    sign: "Cambiar el signo",
    erase: "Borrar",
    send: "Enviar",
  },
});
