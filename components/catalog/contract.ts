import type { ComponentType, ReactNode } from "react";
import type { GameScreenProps } from "@/lib/client/session";
import type { Game, Level, Seat } from "@/lib/games/game";
import type { Messages } from "@/lib/i18n/messages";
import type { RoomView } from "@/lib/rooms/view";
import type { Settings } from "@/store/settings";

/** A game's box on the home page. It must stay light: no zod, and none of the rules' code. */
export type GameListing = {
  readonly id: string;
  readonly texts: Messages<{ name: string; tagline: string }>;
  /** Set where people can share one device, as nothing is secret: what each seat is called. */
  readonly passAndPlay?: Messages<readonly string[]>;
  /** Whether the game's box has a `Tutorial`. */
  readonly teaches?: boolean;
};

/** Each listing's picture, by its id. */
export type Pictures = Readonly<Record<string, ReactNode>>;

export type ButtonsProps = {
  game: GameListing;
  online: boolean;
  /** Adds the lesser ways to play. */
  more?: boolean;
};
export type DailyProps = { picture: ReactNode; online?: boolean };

/** A family of games, as the home page offers it. It must stay as light as a listing. */
export type Shelved = {
  readonly game: GameListing;
  readonly Buttons: ComponentType<ButtonsProps>;
  /** The tile of its daily game. */
  readonly Daily?: ComponentType<DailyProps>;
};

/** A game in progress that has no room on the server. */
export type Unfinished = { game: GameListing; href: string; title: string; place: string };

/** What a page shows while its scripts arrive. Its tagline runs to a few sentences. */
export type Cover = Pick<GameListing, "texts"> & { readonly picture: ReactNode };

/** As stored or sent: any rule may be missing or wrong, and the game fills in its default. */
export type LooseRules = Record<string, unknown>;

/** `shared` is between people at one screen, and not against the computer. */
export type OnDeviceProps = { shared: boolean };
export type TutorialProps = { children?: ReactNode };
export type RulesFormProps = {
  rules: LooseRules;
  /** Given where people share the device, so that "me" would name nobody. */
  seatNames?: readonly string[];
  onChange(rules: LooseRules): void;
};
export type RulesChipsProps = { rules: LooseRules };
export type LevelNoteProps = { level: Level; rules: LooseRules };

export type ReplayProps = GameScreenProps & {
  /** The viewer's, if they played. The session's view is a spectator's all the same. */
  readonly seat: Seat | null;
  readonly steps: readonly RoomView[];
  seek(step: number): void;
  /** As `seek`, but the screen stays mounted, and so keeps its focus and its scroll. */
  goTo(step: number): void;
};

/** How a finished match is shown again. */
export type Replayer = {
  readonly Screen: ComponentType<ReplayProps>;
  /** The views that are worth stopping at, made from the match's frames. The last is its result. */
  stepsOf(frames: readonly RoomView[], seat: Seat | null): readonly RoomView[];
  /** How long a step is shown, when playing at the usual speed. */
  pauseMs(step: RoomView): number;
};

export type ReviewProps = {
  /** A finished match, with no secret left in it. */
  readonly view: RoomView;
  /** The viewer's, if they played. */
  readonly seat: Seat | null;
};

/** Everything that a replay needs of one game. */
export type ReplayBox = {
  readonly id: string;
  readonly texts: Messages<{ name: string }>;
  loadReplay(): Promise<Replayer>;
};

/** What the file of a game's screen exports. */
export type ScreenModule = {
  readonly default: ComponentType<GameScreenProps>;
  /** What resigning would do now, where it is not simply a loss. Null with nothing left to give up. */
  resigning?(view: RoomView): Messages<string> | null;
};

/** Everything that a room needs of one game, but for its screen. */
export type GameBox = GameListing & {
  /** Decorative, about 16:10. It fills the size that `className` gives it. */
  readonly Art: ComponentType<{ className?: string }>;
  readonly RulesForm: ComponentType<RulesFormProps>;
  readonly RulesChips: ComponentType<RulesChipsProps>;
  readonly HowToPlay: ComponentType;
  /** The rules that a new room's form starts on. */
  usualRules?(settings: Settings): LooseRules;
  /** The page that offers it, where that is not the home page. */
  readonly hub?: string;
  /** What makes a match rated, where that is more than accounts, standard rules and a clock. */
  readonly WhatRates?: ComponentType;
  /** Everyone plays at once, against the game's own timers: there is no room clock, and nobody starts. */
  readonly ownPace?: boolean;
  /** Its computers are told the answer, which whoever seats one must know. */
  readonly simulated?: boolean;
  /** Its spectator's screen is made for a TV. */
  readonly televised?: boolean;
  /** Where a seat decides a player's team: the lobby's seats. Its host may start with computers in the free ones. */
  readonly TeamSeats?: ComponentType<GameScreenProps>;
};

/** A game that can also be played with no server. */
export type DeviceBox = GameBox & {
  /** The rules alone. */
  loadGame(): Promise<Game>;
  readonly LevelNote: ComponentType<LevelNoteProps>;
  /** Its children are the ways on from its last lesson. */
  readonly Tutorial?: ComponentType<TutorialProps>;
};
