/* The words of the controls and the reveals that only a pack's Party loads. */
import { messages } from "./messages";

export const optionMessages = messages({
  en: {
    votes: "Votes",
    yourVote: "Your vote",
    ticked: "You got it",
    missed: "You missed it",
    wronglyTicked: "Wrongly ticked",
  },
  es: {
    votes: "Votos",
    yourVote: "Tu voto",
    ticked: "La marcaste",
    missed: "Te faltó",
    wronglyTicked: "Te sobró",
  },
});

export const orderMessages = messages({
  en: {
    help: "Drag an item, or tap it and then its place.",
    keys: "With a keyboard, Space picks it up and puts it down, and the up and down arrows move it.",
    nowPlace: "Now tap the place where it goes.",
    picked: (item: string) => `Picked up ${item}. Choose its place.`,
    moved: (item: string, place: number, of: number) => `${item} is in place ${place} of ${of}.`,
    youHad: (place: number) => `You had it in place ${place}`,
    rightPlace: "You had it in its place",
    wrongPlace: "You had it in the wrong place",
    counts: "Each number is how many players put it there.",
  },
  es: {
    help: "Arrastra un elemento, o tócalo y luego toca su sitio.",
    keys: "Con el teclado, la barra espaciadora lo levanta y lo suelta, y las flechas lo suben y lo bajan.",
    nowPlace: "Ahora toca el sitio donde va.",
    picked: (item) => `Has levantado ${item}. Elige su sitio.`,
    moved: (item, place, of) => `${item} está en el puesto ${place} de ${of}.`,
    youHad: (place) => `Lo pusiste en el puesto ${place}`,
    rightPlace: "Lo pusiste en su sitio",
    wrongPlace: "Lo pusiste en otro sitio",
    counts: "La cifra dice cuántos lo pusieron en ese sitio.",
  },
});

export const typedMessages = messages({
  en: {
    yourAnswer: "Type your answer",
    secret: "Typed answers stay secret until the reveal",
    also: "Also right",
    typed: "What the players typed",
    right: "Right",
    refused: "Not accepted",
    accept: "Accept",
    acceptThis: (text: string) => `Accept “${text}”`,
    byHost: "Accepted by the host",
    more: (count: number) => `And ${count} other ${count === 1 ? "answer" : "answers"}`,
  },
  es: {
    yourAnswer: "Escribe tu respuesta",
    secret: "Lo que escribe cada uno es secreto hasta el final de la ronda",
    also: "También vale",
    typed: "Lo que han escrito los jugadores",
    right: "Correcta",
    refused: "No aceptada",
    accept: "Aceptar",
    acceptThis: (text) => `Aceptar «${text}»`,
    byHost: "Aceptada por el anfitrión",
    more: (count) => `Y ${count} ${count === 1 ? "respuesta" : "respuestas"} más`,
  },
});
