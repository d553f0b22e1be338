import type { ComponentType } from "react";
import type { GameStats } from "@/lib/api/records";
import type { Messages } from "@/lib/i18n/messages";

export type Figure = {
  /** Its key in the game's statistics. It is left out until there is one. */
  readonly key: string;
  readonly label: Messages<string>;
  readonly percent?: boolean;
};

/** How a game appears in a profile, a history and the leaderboards. */
export type GameRecord = {
  readonly id: string;
  readonly name: Messages<string>;
  /** Decorative, and fills a small square. */
  readonly Badge: ComponentType<{ className: string }>;
  /** Where to go and play it. */
  readonly href: string;
  /** It is played alone for a score, which stands in for winning and losing. */
  readonly solo?: boolean;
  /** Seats win and lose together, so a result tells teammates from rivals. */
  readonly teams?: boolean;
  readonly figures?: readonly Figure[];
  /** Whatever is more than a row of figures. Its titles are `h3`. */
  readonly Details?: ComponentType<{ stats: GameStats }>;
  /** Where it has several leaderboards: what sets each apart, by its id. */
  readonly boards?: Readonly<Record<string, Messages<string>>>;
  /** What a match needs to reach its leaderboard, besides accounts. */
  readonly terms: Messages<string>;
};
