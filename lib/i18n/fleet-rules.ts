import { messages } from "./messages";

export const fleetRuleMessages = messages({
  en: {
    allowAdjacent: "Ships may touch",
    allowAdjacentHint: "Otherwise there is always water between them, even at the corners.",
    extraTurnOnHit: "A hit earns another shot",
    extraTurnOnHitHint: "Otherwise you take one shot each.",
    salvo: "Salvo",
    salvoHint: "Each turn, one shot for every ship you have afloat, answered together.",
    touching: "Ships may touch",
    apart: "Ships can’t touch",
    again: "Hit: fire again",
    once: "One shot a turn",
  },
  es: {
    allowAdjacent: "Los barcos pueden tocarse",
    allowAdjacentHint: "Si no, siempre hay agua entre ellos, también en diagonal.",
    extraTurnOnHit: "Quien acierta vuelve a disparar",
    extraTurnOnHitHint: "Si no, se dispara una vez por turno.",
    salvo: "Salvas",
    salvoHint:
      "En cada turno, un disparo por cada barco tuyo a flote, y se responden todos a la vez.",
    touching: "Pueden tocarse",
    apart: "Barcos separados",
    again: "Tocado: repites",
    once: "Un tiro por turno",
  },
});

export const fleetLevelMessages = messages({
  en: {
    easy: "Fires at random, then follows up a hit.",
    medium: "Hunts on a chequerboard.",
    hard: "Hunts where your ships fit in most ways.",
    max: "Weighs every shot, and hides its own fleet well.",
    average: (shots: string) => `Sinks a fleet in ${shots} shots on average.`,
    averageSalvos: (salvos: string) => `Sinks a fleet in ${salvos} salvos of five on average.`,
  },
  es: {
    easy: "Dispara al azar y remata lo que toca.",
    medium: "Rastrea el mar en damero.",
    hard: "Busca donde tus barcos caben de más formas.",
    max: "Calcula cada disparo y esconde bien su flota.",
    average: (shots) => `Hunde una flota en ${shots} disparos de media.`,
    averageSalvos: (salvos) => `Hunde una flota en ${salvos} salvas de cinco de media.`,
  },
});
