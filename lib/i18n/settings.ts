import { messages } from "./messages";

export const settingsMessages = messages({
  en: {
    hint: "Changes are saved as you make them, on this device only.",
    unsaved: "This browser can’t save settings, so they last until you close or reload the tab.",
    you: "You and your table",
    change: "Change",
    language: "Language",
    theme: "Theme",
    themes: { system: "Automatic", light: "Light", dark: "Dark" },
    sound: "Sound",
    pace: "The computer’s pace",
    paces: { calm: "Calm", normal: "Normal", instant: "Instant" },
    level: "The computer’s level",
    soloHint: "For games on this device. One already under way keeps its level and rules.",
  },
  es: {
    hint: "Los cambios se guardan al momento, solo en este dispositivo.",
    unsaved:
      "Este navegador no puede guardar los ajustes: durarán hasta que cierres o recargues la pestaña.",
    you: "Tú y tu mesa",
    change: "Cambiar",
    language: "Idioma",
    theme: "Tema",
    themes: { system: "Automático", light: "Claro", dark: "Oscuro" },
    sound: "Sonido",
    pace: "Ritmo del ordenador",
    paces: { calm: "Tranquilo", normal: "Normal", instant: "Inmediato" },
    level: "Nivel del ordenador",
    soloHint:
      "Para las partidas en este dispositivo. Una ya empezada conserva su nivel y sus reglas.",
  },
});
