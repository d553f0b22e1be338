import type { Locale } from "../games/game";
import { messages } from "./messages";

export const APP_NAME = "Sobremesa";

/** Each language in its own words, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Locale, string> = { en: "English", es: "Español" };

export const appMessages = messages({
  en: {
    description: "Open a link and play a good game with friends, on any phone, with no sign-up.",
    home: "Home",
    settings: "Settings",
    howToPlay: "How to play",
    playComputer: "Play the computer",
    playFriend: "Play a friend",
    passAndPlay: "Pass and play",
    tutorial: "Tutorial",
    yourName: "Your name",
    nameHint: (most: number) => `What the others will see. Up to ${most} characters.`,
    nameOfAccount: "You play under your account’s name.",
    nameInvalid: (most: number) => `Use 1 to ${most} visible characters.`,
    loading: "Setting the table…",
    retry: "Try again",
    close: "Close",
    menu: "Site",
    players: "Profile, leaderboards and bots",
    bots: "Bots",
    leaderboards: "Leaderboards",
    packs: "Packs",
    reports: "Reports",
    profile: "Profile",
    account: "Account",
    signIn: "Sign in",
    signedOut: "You were signed out.",
    signInAgain: "Sign in again",
    offline: "We can’t reach the server. Check your connection and try again.",
  },
  es: {
    description: "Abre un enlace y juega con tus amigos, desde cualquier móvil y sin registrarte.",
    home: "Inicio",
    settings: "Ajustes",
    howToPlay: "Cómo se juega",
    playComputer: "Jugar contra el ordenador",
    playFriend: "Jugar con un amigo",
    passAndPlay: "Pasar y jugar",
    tutorial: "Tutorial",
    yourName: "Tu nombre",
    nameHint: (most) => `Lo verán los demás. Hasta ${most} caracteres.`,
    nameOfAccount: "Juegas con el nombre de tu cuenta.",
    nameInvalid: (most) => `Usa entre 1 y ${most} caracteres visibles.`,
    loading: "Poniendo la mesa…",
    retry: "Reintentar",
    close: "Cerrar",
    menu: "Sitio",
    players: "Perfil, clasificaciones y bots",
    bots: "Bots",
    leaderboards: "Clasificaciones",
    packs: "Paquetes",
    reports: "Informes",
    profile: "Perfil",
    account: "Cuenta",
    signIn: "Entrar",
    signedOut: "Tu sesión se ha cerrado.",
    signInAgain: "Volver a entrar",
    offline: "No podemos conectar con el servidor. Revisa tu conexión y vuelve a intentarlo.",
  },
});

export const failureMessages = messages({
  en: {
    failed: "Something spilled",
    failedHint: "This page ran into a problem. Reload it to pick up where you left off.",
    reload: "Reload",
  },
  es: {
    failed: "Se nos ha caído el café",
    failedHint: "Esta página ha tenido un problema. Recárgala para seguir donde lo dejaste.",
    reload: "Recargar",
  },
});

export const pagedMessages = messages({
  en: { older: "Show older" },
  es: { older: "Ver anteriores" },
});
