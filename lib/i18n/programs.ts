import { messages } from "./messages";

type RateLimit = { name: string; max: number; seconds: number; wait: number };

/** Errors that only a program calling the API meets, so they are worded for its programmer. */
export const programMessages = messages({
  en: {
    noToken: 'This route needs a token, sent as "Authorization: Bearer TOKEN".',
    wrongToken: "That token is not valid. It may be mistyped, or have been revoked or replaced.",
    reached: ({ name, max, seconds, wait }: RateLimit): string =>
      `The limit "${name}" allows ${max} in ${seconds} s. Wait ${wait} s.`,
  },
  es: {
    noToken: 'Esta ruta necesita un token, enviado como "Authorization: Bearer TOKEN".',
    wrongToken:
      "Ese token no es válido. Puede que esté mal copiado, o que se haya revocado o sustituido.",
    reached: ({ name, max, seconds, wait }: RateLimit): string =>
      `El límite "${name}" permite ${max} en ${seconds} s. Espera ${wait} s.`,
  },
});
