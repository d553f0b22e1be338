/*
 * What a game gives to the browser. Its folder is `components/ID`, and the catalog finds these files
 * in it by name. Only the first two are required.
 *
 *   index.ts            A `GameEntry`, which is listed in `games.ts`
 *   Screen.tsx          A `ScreenModule`: the game in play
 *   art/GameArt.tsx     `GameArt`: its picture, about 16:10, which fills the size of its `className`
 *   lazyParts.ts        `parts: GameParts`: its rules form, its guide and its tutorial
 *   homeCard.tsx        `homeCard: HomeCard`: its own buttons and daily tile on the home page
 *   profileCard.tsx     `profileCard: ProfileCard`: its badge and figures on a profile
 *   replay.tsx          `replay: Partial<Replayer>`: its own steps, pace or screen in a replay
 *   review/Review.tsx   A default export that takes `ReviewProps`. Set `review` in the entry
 *   deviceScreen.ts     `DeviceScreen`: play with no server. Set `onDevice` in the entry
 *   packModes.tsx       `packModes: ModeGroup`: its ways to play a pack. Set `packs` in the entry
 *   prerendered.tsx     `prerendered: Prerendered`: what only the server draws
 *
 * They are separate files, and not fields of the entry, for the sake of size. The build copies a
 * lazily loaded module for each page that could load it, so a page imports only the kinds it shows.
 */

import type { ComponentType, ReactNode } from "react";
import type { GameRecord } from "@/components/profile/contract";
import type { Connection } from "@/lib/client/poller";
import type { GameScreenProps } from "@/lib/client/session";
import type { Game, Level, Seat } from "@/lib/games/game";
import type { Messages } from "@/lib/i18n/messages";
import type { RoomView } from "@/lib/rooms/view";
import type { Settings } from "@/store/settings";

/** A game's name and what it offers. The home page loads every entry, so it holds only plain data. */
export type GameEntry = {
  /** The id of the game's rules, and the name of its folder. */
  readonly id: string;
  readonly texts: Messages<{ name: string; tagline?: string }>;
  /** The default is `two`, which has a quick match. `one` has no rooms. */
  readonly players?: "one" | "two" | "many" | "teams";
  /** It can be played against the computer with no server, at `/solo/ID`. */
  readonly onDevice?: boolean;
  /** The seats' names, if people can share one device at `/pass/ID`. */
  readonly passAndPlay?: Messages<readonly string[]>;
  /** Its parts have a `Tutorial`, which is shown at `/learn/ID`. */
  readonly tutorial?: boolean;
  /** A finished match can be reviewed at `/review/ID`. */
  readonly review?: boolean;
  /** It can take its questions from a pack. */
  readonly packs?: boolean;
  /** Everyone plays at once against the game's own timers, so its rooms have no clock. */
  readonly ownPace?: boolean;
  /** Its computers are told the answer, and the screens that seat one say so. */
  readonly simulated?: boolean;
  /** Its spectator's screen is made for a TV. */
  readonly televised?: boolean;
  /** The address of its own start page, if it has one. */
  readonly hub?: string;
  /** The addresses of its own pages that work offline. */
  readonly offlinePages?: readonly string[];
  /** Makes the entry a group of games, which share its folder, its card and its other fields. */
  readonly modes?: readonly GameEntry[];
};

/** A part for a whole folder. In a group, `modes` replaces some of it for single games, by id. */
type WithModes<Part> = Part & { readonly modes?: Readonly<Record<string, Part>> };

export type ScreenModule = {
  readonly default: ComponentType<GameScreenProps>;
  /** Says what resigning would do now, if that is not simply a loss. Null disables the button. */
  resigning?(view: RoomView): Messages<string> | null | undefined;
};

/** Rules as they were stored or sent. Any may be missing or wrong, and then takes its default. */
export type LooseRules = Record<string, unknown>;

export type RulesFormProps = {
  rules: LooseRules;
  /** Given in pass-and-play, where "me" would name nobody. */
  seatNames?: readonly string[];
  onChange(rules: LooseRules): void;
};
export type RulesChipsProps = { rules: LooseRules };
export type LevelNoteProps = { level: Level; rules: LooseRules };
/** The children are buttons to show after the last lesson. */
export type TutorialProps = { children?: ReactNode };

/** What the shared screens show of a game. Every room's page has these, so wrap each in `dynamic`. */
export type GameParts = WithModes<{
  readonly RulesForm?: ComponentType<RulesFormProps>;
  /** The chosen rules in a few words each, for the lobby and the invitation. */
  readonly RulesChips?: ComponentType<RulesChipsProps>;
  /** The default is the game's tagline. */
  readonly HowToPlay?: ComponentType;
  readonly Tutorial?: ComponentType<TutorialProps>;
  /** Describes a level of the computer, in a game on the device. */
  readonly LevelNote?: ComponentType<LevelNoteProps>;
  /** Says what makes a match rated, if that is more than accounts, standard rules and a clock. */
  readonly RatedHint?: ComponentType;
  /** Replaces the lobby's list of seats, in a game of teams. */
  readonly TeamSeats?: ComponentType<GameScreenProps>;
  /** The rules that a new room's form starts with. With a pack, `usable` counts its questions. */
  initialRules?(settings: Settings, usable?: number): LooseRules;
  /** Loads the whole page of a player in a room that has a presenter or a crowd, from joining on. */
  loadGroupRoom?(): Promise<ComponentType<GroupRoomProps>>;
  /** Loads the game's rules, which the review of a match on the device needs. */
  loadGame?(): Promise<Game>;
}>;

export type GroupRoomProps = GameScreenProps & {
  connection: Connection;
  /** The viewer has no seat, and has chosen to watch. */
  watching: boolean;
  /** Fetches the view again, as joining may give the browser a new identity. */
  refresh(): void;
  onSit(): void;
  onLeave(): void;
};

/** `shared` is true in pass-and-play, and false against the computer. */
export type OnDeviceProps = { shared: boolean };

export type ButtonsProps = {
  game: GameEntry;
  online: boolean;
  /** Adds the secondary buttons, such as the tutorial's. */
  more?: boolean;
};
export type DailyProps = { picture: ReactNode; online?: boolean };

/** A row of "Your games" for a match that has no room on the server. */
export type Unfinished = { game: GameEntry; href: string; title: string; place: string };

/** A game on the home page, which loads all of this at once and has little room. */
export type HomeCard = {
  /** The default is `PlayButtons`. */
  readonly Buttons?: ComponentType<ButtonsProps>;
  readonly DailyTile?: ComponentType<DailyProps>;
  useUnfinished?(): Unfinished[];
};

export type ProfileCard = WithModes<
  Partial<Pick<GameRecord, "Badge" | "figures" | "Details" | "boards" | "terms">>
>;

export type ReplayProps = GameScreenProps & {
  /** The viewer's seat, if they played. The session's view is a spectator's all the same. */
  readonly seat: Seat | null;
  readonly steps: readonly RoomView[];
  /** Jumps to a step, and mounts the screen again so that nothing is animated. */
  seek(step: number): void;
  /** Moves to a step with the screen still mounted, so that it keeps its focus and its scroll. */
  goTo(step: number): void;
};

/** How a finished match is replayed. By default the game's screen shows each frame for a second. */
export type Replayer = {
  readonly Screen: ComponentType<ReplayProps>;
  /** Picks the views to stop at from the match's frames. The last must be its result. */
  stepsOf(frames: readonly RoomView[], seat: Seat | null): readonly RoomView[];
  /** How long a step is shown at normal speed. */
  pauseMs(step: RoomView): number;
};

export type ReviewProps = {
  /** A finished match, with nothing hidden. */
  readonly view: RoomView;
  /** The viewer's seat, if they played. */
  readonly seat: Seat | null;
};

/** The server draws these, so they add nothing to a page's scripts. */
export type Prerendered = {
  /** The rules in a few sentences, shown while a game on the device loads. */
  readonly intro?: Messages<string>;
  readonly DailyPicture?: ComponentType;
};
