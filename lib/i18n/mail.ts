import { messages } from "./messages";

/**
 * The emails that carry a code. None includes text that a caller typed, so nobody can use the site
 * to send a message of their own.
 */
export const mailMessages = messages({
  en: {
    register: {
      subject: "Your code to join Sobremesa",
      opening: "Type this code to create your account:",
      closing: "If you did not ask for it, ignore this email.",
    },
    login: {
      subject: "Your code to sign in to Sobremesa",
      opening: "Type this code to sign in:",
      closing: "If this was not you, someone knows your password. Please reset it.",
    },
    reset: {
      subject: "Your code to reset your Sobremesa password",
      opening: "Type this code to set your new password:",
      closing: "If you did not ask for it, ignore this email, and your password stays as it is.",
    },
    terms: "It works once, for 10 minutes. Do not give it to anyone.",
    unlock: "If the site says there were too many tries, this unlock code lets you go on:",
    guessing: {
      subject: "Too many wrong passwords at Sobremesa",
      text: "Someone has tried to sign in with this address and many wrong passwords.\nIf it was not you, there is nothing you need to do.",
    },
    taken: {
      subject: "You already have a Sobremesa account",
      text: "Someone asked to register this address, which already has an account.\nIf it was you, sign in, or reset your password.",
    },
    unknown: {
      subject: "There is no Sobremesa account at this address",
      text: "Someone asked to reset the password for this address, which has no account.\nIf it was you, try another address, or register.",
    },
  },
  es: {
    register: {
      subject: "Tu código para unirte a Sobremesa",
      opening: "Escribe este código para crear tu cuenta:",
      closing: "Si no lo has pedido, ignora este correo.",
    },
    login: {
      subject: "Tu código para entrar en Sobremesa",
      opening: "Escribe este código para iniciar sesión:",
      closing: "Si no has sido tú, alguien conoce tu contraseña. Restablécela, por favor.",
    },
    reset: {
      subject: "Tu código para restablecer la contraseña de Sobremesa",
      opening: "Escribe este código para guardar tu nueva contraseña:",
      closing: "Si no lo has pedido, ignora este correo y tu contraseña seguirá igual.",
    },
    terms: "Sirve una sola vez, durante 10 minutos. No se lo des a nadie.",
    unlock: "Si el sitio dice que hay demasiados intentos, usa este código de desbloqueo:",
    guessing: {
      subject: "Demasiadas contraseñas incorrectas en Sobremesa",
      text: "Alguien ha intentado entrar con esta dirección y muchas contraseñas incorrectas.\nSi no has sido tú, no tienes que hacer nada.",
    },
    taken: {
      subject: "Ya tienes una cuenta en Sobremesa",
      text: "Alguien ha pedido registrar esta dirección, que ya tiene una cuenta.\nSi has sido tú, inicia sesión o restablece tu contraseña.",
    },
    unknown: {
      subject: "No hay ninguna cuenta de Sobremesa con esta dirección",
      text: "Alguien ha pedido restablecer la contraseña de esta dirección, que no tiene cuenta.\nSi has sido tú, prueba con otra dirección o regístrate.",
    },
  },
});
