import type { ComponentType } from "react";
import type { BasicKind } from "@/lib/games/questions/dealing";
import type { Messages } from "@/lib/i18n/messages";

export type ButtonsProps = {
  /** The link of the pack to deal from. Null for the bank. */
  pack: string | null;
  playable: boolean;
};

/** A game of questions, as a page offers it. */
export type Mode = {
  readonly id: string;
  readonly texts: Messages<{ name: string; tagline: string }>;
  /** Who plays it. */
  readonly company: Messages<string>;
  /**
   * The kind of question that it asks, or null for any. Its rules say so too, but are heavy to
   * load.
   */
  readonly needs: BasicKind | null;
  readonly Picture: ComponentType;
  /** The ways to start it. */
  readonly Buttons: ComponentType<ButtonsProps>;
};

/** Modes that share their settings, which are kept under the family's id. */
export type ModeGroup = {
  readonly id: string;
  readonly texts: Messages<{ name: string }>;
  readonly modes: readonly Mode[];
};

export function withPack(path: string, pack: string | null): string {
  return pack === null ? path : `${path}?pack=${pack}`;
}
