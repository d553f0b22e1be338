import type { ComponentType } from "react";
import type { Level } from "@/lib/games/game";
import type { Messages } from "@/lib/i18n/messages";

/** A game's box on the home page. It must stay light: no zod, and none of the rules' code. */
export type GameListing = {
  readonly id: string;
  readonly texts: Messages<{ name: string; tagline: string }>;
  /** Decorative, about 16:10. It fills the size that `className` gives it. */
  readonly Art: ComponentType<{ className?: string }>;
};

/** As stored or sent: any rule may be missing or wrong, and the game fills in its default. */
export type LooseRules = Record<string, unknown>;

export type RulesFormProps = { rules: LooseRules; onChange(rules: LooseRules): void };
export type RulesChipsProps = { rules: LooseRules };
export type LevelNoteProps = { level: Level; rules: LooseRules };
