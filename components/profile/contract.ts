import type { ComponentType } from "react";
import type { GameStats } from "@/lib/api/records";
import type { Messages } from "@/lib/i18n/messages";

export type Figure = {
  /** The figure's key in the game's statistics. A player with no value for it is not shown it. */
  readonly key: string;
  readonly label: Messages<string>;
  readonly percent?: boolean;
};

/** How a game appears in a profile, a history and the leaderboards. */
export type GameRecord = {
  readonly id: string;
  readonly name: Messages<string>;
  /** A decorative picture that fills a small square. */
  readonly Badge: ComponentType<{ className: string }>;
  /** Where to go and play it. */
  readonly href: string;
  /** The game is played alone for a score, which is shown in place of wins and losses. */
  readonly solo?: boolean;
  /** Seats win and lose together, so a result tells teammates from rivals. */
  readonly teams?: boolean;
  readonly figures?: readonly Figure[];
  /** Any statistics that are more than a row of figures. Its headings must be `h3`. */
  readonly Details?: ComponentType<{ stats: GameStats }>;
  /** For a game with several leaderboards: the label of each, by its id. */
  readonly boards?: Readonly<Record<string, Messages<string>>>;
  /** Says what a match needs, besides accounts, to count for the leaderboard. */
  readonly terms: Messages<string>;
};
