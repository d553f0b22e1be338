import { LEAST_PASSWORD_CHARACTERS, MAX_PASSWORD_UNITS } from "../api/constants";
import { MAX_NAME_LENGTH } from "../api/name";
import { appMessages } from "./app";
import { messages } from "./messages";

/** The screens for signing in, registering and resetting a password. */
export const entryMessages = messages({
  en: {
    login: {
      title: "Sign in",
      hint: "Your password first, then a code that we email you.",
      action: "Continue",
      link: "I have an account: sign in",
    },
    register: {
      title: "Create an account",
      hint: "The games you have played as a guest can come with you.",
      action: "Create my account",
      link: "New here? Create an account",
    },
    reset: {
      title: "Reset your password",
      hint: "Choose a new one. It takes effect with the code that we email you.",
      action: "Email me a code",
      link: "I forgot my password",
    },
    checking: { title: "Check your email", hint: "This page will wait while you fetch the code." },
    email: "Email",
    emailHint: "Only for your codes. No other player sees it.",
    password: "Password",
    newPassword: "New password",
    passwordHint: `At least ${LEAST_PASSWORD_CHARACTERS} characters. A few words work well.`,
    show: "Show the password",
    hide: "Hide the password",
    sentTo: "We have written to",
    code: "6-digit code",
    codeHint: "It lasts 10 minutes. No email? Look in your spam folder.",
    confirm: "Confirm",
    resend: "Send a new code",
    resendIn: (time: string) => `New code in ${time}`,
    resent: "Sent. Only the newest code works.",
    earlierCode:
      "This code is for the password and details that you gave before. To change them, go back and send the form once the wait is over.",
    startAgain: "Go back",
    tooSoon: "There have been too many tries.",
    retryIn: (time: string) => `Try again in ${time}.`,
    slow: "This is taking longer than usual. Keep this page open.",
    unlockCode: "Unlock code",
    unlockHint: "To go on without waiting, copy it from the end of our newest email to you.",
    guest: {
      title: "Are these yours?",
      found: "Someone has used this browser as a guest, and left:",
      pack: "The pack",
      drafts: (count: number) => `Unsaved changes to ${count === 1 ? "1 pack" : `${count} packs`}`,
      finished: (count: number) => (count === 1 ? "1 finished game" : `${count} finished games`),
      manyFinished: (count: number) => `More than ${count} finished games`,
      playing: (count: number) => `${count === 1 ? "1 game" : `${count} games`} in progress`,
      hint: "Moving them to your account cannot be undone. If you leave them, they will be here again when you sign out.",
      move: "Yes, move them to my account",
      leave: "No, leave them here",
    },
    perks: {
      title: "Keep your place at the table",
      along: "What you played here as a guest can come along, games in progress too.",
      anywhere: "Your history and replays, on any device.",
      rated: "A rating in each game, and your name on the leaderboards.",
    },
    closed: { off: "This site keeps no records", "no-mail": "Signing in is off" },
    playAsGuest: "Play as a guest",
  },
  es: {
    login: {
      title: "Iniciar sesión",
      hint: "Primero tu contraseña y luego un código que te enviamos por correo.",
      action: "Continuar",
      link: "Ya tengo cuenta: iniciar sesión",
    },
    register: {
      title: "Crear una cuenta",
      hint: "Las partidas que has jugado como invitado pueden venirse contigo.",
      action: "Crear mi cuenta",
      link: "¿Primera vez? Crea una cuenta",
    },
    reset: {
      title: "Restablece tu contraseña",
      hint: "Elige una nueva. Se activará con el código que te enviemos por correo.",
      action: "Enviarme un código",
      link: "He olvidado mi contraseña",
    },
    checking: { title: "Mira tu correo", hint: "Esta página te espera mientras buscas el código." },
    email: "Correo electrónico",
    emailHint: "Solo para tus códigos. Ningún jugador lo verá.",
    password: "Contraseña",
    newPassword: "Contraseña nueva",
    passwordHint: `Al menos ${LEAST_PASSWORD_CHARACTERS} caracteres. Vale con unas palabras.`,
    show: "Mostrar la contraseña",
    hide: "Ocultar la contraseña",
    sentTo: "Hemos escrito a",
    code: "Código de 6 cifras",
    codeHint: "Dura 10 minutos. ¿No llega? Mira en el correo no deseado.",
    confirm: "Confirmar",
    resend: "Enviar otro código",
    resendIn: (time) => `Otro código en ${time}`,
    resent: "Enviado. Solo vale el código más reciente.",
    earlierCode:
      "Este código es para la contraseña y los datos que diste antes. Para cambiarlos, vuelve atrás y envía el formulario cuando acabe la espera.",
    startAgain: "Volver atrás",
    tooSoon: "Ha habido demasiados intentos.",
    retryIn: (time) => `Prueba de nuevo en ${time}.`,
    slow: "Está tardando más de lo normal. No cierres esta página.",
    unlockCode: "Código de desbloqueo",
    unlockHint:
      "Para seguir sin esperar, cópialo del final del último correo que te hemos enviado.",
    guest: {
      title: "¿Esto es tuyo?",
      found: "Alguien ha usado este navegador como invitado y ha dejado:",
      pack: "El paquete",
      drafts: (count) =>
        `Cambios sin guardar en ${count === 1 ? "1 paquete" : `${count} paquetes`}`,
      finished: (count) => (count === 1 ? "1 partida terminada" : `${count} partidas terminadas`),
      manyFinished: (count) => `Más de ${count} partidas terminadas`,
      playing: (count) => `${count === 1 ? "1 partida" : `${count} partidas`} en curso`,
      hint: "Si lo pasas a tu cuenta, no se puede deshacer. Si lo dejas, volverá a estar aquí cuando cierres la sesión.",
      move: "Sí, pasarlo a mi cuenta",
      leave: "No, dejarlo aquí",
    },
    perks: {
      title: "Guarda tu sitio en la mesa",
      along:
        "Puedes conservar lo que has jugado aquí como invitado, también las partidas a medias.",
      anywhere: "Tu historial y tus repeticiones, en cualquier dispositivo.",
      rated: "Una puntuación en cada juego y tu nombre en las clasificaciones.",
    },
    closed: { off: "Este sitio no guarda historial", "no-mail": "No se puede iniciar sesión" },
    playAsGuest: "Jugar como invitado",
  },
});

export const invalidFieldMessages = messages({
  en: {
    "bad-name": appMessages.en.nameInvalid(MAX_NAME_LENGTH),
    "bad-email": "Type a whole address, such as name@example.com.",
    "no-password": "Type a password.",
    "password-too-long": `That password is too long. Use up to ${MAX_PASSWORD_UNITS} characters.`,
    "bad-code": "The code has 6 digits.",
  },
  es: {
    "bad-name": appMessages.es.nameInvalid(MAX_NAME_LENGTH),
    "bad-email": "Escribe una dirección completa, como nombre@example.com.",
    "no-password": "Escribe una contraseña.",
    "password-too-long": `Esa contraseña es demasiado larga. Usa hasta ${MAX_PASSWORD_UNITS} caracteres.`,
    "bad-code": "El código tiene 6 cifras.",
  },
});
