import type { Lane, Team, Topic } from "../games/arena/names";
import type { Combat } from "../games/arena/rules";
import { messages } from "./messages";

type Names = {
  teams: Record<Team, string>;
  team(team: Team): string;
  lanes: Record<Lane, string>;
  topics: Record<Topic | "any", string>;
};

export const arenaNames = messages<Names>({
  en: {
    teams: { BLUE: "Blue", RED: "Red" },
    team: (team) => (team === "BLUE" ? "Blue team" : "Red team"),
    lanes: { TOP: "Top", MID: "Mid", BOTTOM: "Bottom" },
    topics: {
      javascript: "JavaScript",
      sql: "SQL",
      regex: "Regex",
      bits: "Bits and bases",
      web: "HTTP and web",
      general: "General knowledge",
      any: "Surprise",
    },
  },
  es: {
    teams: { BLUE: "Azul", RED: "Rojo" },
    team: (team) => (team === "BLUE" ? "Equipo azul" : "Equipo rojo"),
    lanes: { TOP: "Arriba", MID: "Centro", BOTTOM: "Abajo" },
    topics: {
      javascript: "JavaScript",
      sql: "SQL",
      regex: "Regex",
      bits: "Bits y bases",
      web: "HTTP y web",
      general: "Cultura general",
      any: "Sorpresa",
    },
  },
});

/** The duckies' names, which are the same in every language. */
export const DUCKIE_NAMES = {
  ember: "Ember",
  bastion: "Bastion",
  sparky: "Sparky",
  patch: "Patch",
};
export const ABILITY_NAMES = {
  overclock: "Overclock",
  firewall: "Firewall",
  debugger: "Debugger",
  hotfix: "Hotfix",
};

export const duckieMessages = messages({
  en: {
    characters: {
      ember: "A hothead who deploys on Fridays.",
      bastion: "Trusts nobody, and checks twice.",
      sparky: "Has to know why. Right now.",
      patch: "Has seen worse, and mended it.",
    },
    effects: {
      overclock: (combat: Combat) =>
        `A right answer hits ${combat.overclockPercent}% harder. A wrong one costs you ${combat.overclockRecoil}.`,
      firewall: (combat: Combat) =>
        `Stops ${combat.firewallPercent}% of the damage you take this round.`,
      debugger: (combat: Combat) =>
        `Removes two wrong options, and a right answer deals ${combat.debuggerBonus} more.`,
      hotfix: (combat: Combat) => `A right answer also heals you by ${combat.hotfixHealing}.`,
    },
    rests: (rounds: number) =>
      rounds === 0
        ? "Ready every round."
        : `Once used, it rests for ${rounds} ${rounds === 1 ? "round" : "rounds"}.`,
  },
  es: {
    characters: {
      ember: "Puro genio: despliega los viernes.",
      bastion: "No se fía de nadie y lo revisa todo.",
      sparky: "Necesita saber por qué. Y ya.",
      patch: "Ha visto cosas peores, y las arregló.",
    },
    effects: {
      overclock: (combat) =>
        `Un acierto pega un ${combat.overclockPercent} % más. Un fallo te cuesta ${combat.overclockRecoil}.`,
      firewall: (combat) =>
        `Bloquea el ${combat.firewallPercent} % del daño que recibas esta ronda.`,
      debugger: (combat) =>
        `Descarta dos opciones falsas, y un acierto hace ${combat.debuggerBonus} más de daño.`,
      hotfix: (combat) => `Un acierto, además, te cura ${combat.hotfixHealing} de vida.`,
    },
    rests: (rounds) =>
      rounds === 0
        ? "Disponible en todas las rondas."
        : `Tras usarla, descansa ${rounds} ${rounds === 1 ? "ronda" : "rondas"}.`,
  },
});
