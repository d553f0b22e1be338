import { messages } from "./messages";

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
