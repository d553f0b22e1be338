import type { SoundRecipe } from "@/lib/client/sound";
import type { Locale, Seat } from "@/lib/games/game";
import { freeCells, nameOf, stoneAt } from "@/lib/games/y/board";
import type { Play } from "@/lib/games/y/play";
import { VARIANT_RULES, type Variant } from "@/lib/games/y/variants";
import { yMatchMessages } from "@/lib/i18n/y";
import { variantTurnMessages } from "@/lib/i18n/y-variants";
import { latestStones } from "../board/scene";
import { COLOUR_NAMES } from "..";
import { chime, clack, PLACE } from "../sounds";

/** The status line has room to name this many cells. More are counted instead, and ringed on the board. */
const MOST_NAMED = 2;

/** `subjectOf` names a seat at the start of a sentence, and gives null for the viewer's. */
type Wording = { locale: Locale; subjectOf(seat: Seat): string | null };

export type News = { readonly shown: string; readonly spoken: string };

/** The status line in a variant, or null if the classic one is right. `placed` counts this turn's stones so far. */
export function newsOf(play: Play, placed: number, { locale, subjectOf }: Wording): News | null {
  const t = variantTurnMessages[locale];
  const { variant, position, moves, swapRule, left } = play;
  const { turn, connectionLoses } = VARIANT_RULES[variant];
  const alike = (text: string): News => ({ shown: text, spoken: text });
  if (connectionLoses && moves.length === 0) return alike(swapRule ? t.avoidOrSwap : t.avoid);
  if (!turn) return null;

  const stones = latestStones(play);
  const last = stones.at(-1);
  const mover = last ? stoneAt(position, last) : null;
  const again = mover === position.turn;
  const ahead = (): string => {
    if (variant === "coin") return t.coin(COLOUR_NAMES[locale][position.turn] ?? "", again);
    if (placed > 0) return t.left(left);
    return variant === "dice" ? t.die(left) : t.toPlace(left);
  };
  if (mover === null) return alike(ahead());

  const cells = (again ? stones.slice(-1) : stones).map((cell) => nameOf(position.size, cell));
  const [subject, list] = [subjectOf(mover), new Intl.ListFormat(locale).format(cells)];
  const { played } = yMatchMessages[locale];
  const named = subject === null ? played.yours(list) : played.theirs(subject, list);
  const counted = t.placed(subject, cells.length);
  return {
    shown: `${cells.length > MOST_NAMED ? counted : named} ${ahead()}`,
    spoken: `${named} ${ahead()}`,
  };
}

/** Why the game ended, if the variant's reason differs from the classic one. */
export function endingOf({ variant, outcome, position }: Play, locale: Locale): string | undefined {
  const t = variantTurnMessages[locale];
  const colours = COLOUR_NAMES[locale];
  if (!outcome) return undefined;
  if (outcome.winners.length === 0) {
    const isFull = freeCells(position).length === 0;
    return isFull ? t.full : t.stuck(colours[position.turn] ?? "");
  }
  const loser = colours.find((_, seat) => !outcome.winners.includes(seat));
  return VARIANT_RULES[variant].connectionLoses && t.fatal(loser ?? "");
}

const ROLLS: Partial<Record<Variant, SoundRecipe>> = {
  coin: [{ wave: "sine", hertz: 2637, seconds: 0.3, delay: 0.12, volume: 0.05 }],
  dice: [...clack(900, 0.16), ...clack(1100, 0.27), ...clack(800, 0.35)],
};

/** The last move's sound, if it differs from the classic one. `tossed` says whether a roll followed the move. */
export function soundOf({ variant, outcome }: Play, tossed: boolean): SoundRecipe | undefined {
  if (outcome?.winners.length === 0) return chime([523, 523]);
  if (outcome) return VARIANT_RULES[variant].connectionLoses && chime([622, 523, 392]);
  const roll = ROLLS[variant];
  return tossed && roll ? [...PLACE, ...roll] : undefined;
}
