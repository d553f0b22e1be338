import type { Instance, Template } from "../../../lib/questions/template";
import { say } from "../draft";
import type { Dice } from "./dice";

export type Table = NonNullable<Instance["tables"]>[number];

/** One throw of a recipe. It never says which option is right: its proof finds that out. */
export type Draw = Omit<Instance, "options"> & {
  options?: readonly (string | number)[];
  /** Misreadings of the code, as replacements in it. What each then gives is one more option. */
  slips?: readonly (readonly [from: string | RegExp, to: string])[];
  /** For a `source` proof: whether the package agrees with an option. */
  holds?: (option: string) => boolean;
};

/** How to make a template's questions. */
export type Recipe = Pick<Template, "id" | "explanation"> &
  Partial<Pick<Template, "text" | "language" | "proof">> & { draw: (dice: Dice) => Draw };

export const EXPRESSION = say("What does this expression give?", "¿Cuánto vale esta expresión?");
export const LAST_LINE = say("What does the last line give?", "¿Cuánto vale la última línea?");
export const PRINTS = say("What does it print, in order?", "¿Qué imprime, y en qué orden?");
export const RETURNS = say("What does the query return?", "¿Qué devuelve la consulta?");

export const GAP = {
  proof: "gap",
  text: say("What fills the gap to give `{goal}`?", "¿Qué va en el hueco para obtener `{goal}`?"),
} as const;

export function lines(...code: string[]): string {
  return code.join("\n");
}
