import { readName } from "@/lib/api/name";
import { setMuted } from "@/lib/client/mute";
import { LEVELS, type Level } from "@/lib/games/game";
import { deviceStore, fieldsOf } from "./deviceStore";

export const PACES = ["calm", "normal", "instant"] as const;
type Pace = (typeof PACES)[number];
export const COMPUTER_PAUSE_MS: Record<Pace, number> = { calm: 1400, normal: 700, instant: 0 };

type GameSettings = { readonly rules: Record<string, unknown>; readonly level: Level };

export type Settings = {
  /** Empty until the player gives one. */
  readonly name: string;
  readonly sound: boolean;
  /** Whether other players' reactions are shown. */
  readonly reactions: boolean;
  readonly pace: Pace;
  readonly games: Readonly<Record<string, GameSettings>>;
};

const GAME_DEFAULTS = readGameSettings(null);

/**
 * Reads stored settings without zod, which the home page must not load. A missing or wrong value
 * takes its default.
 */
function readSettings(stored: unknown): Settings {
  const { name, sound, reactions, pace, games } = fieldsOf(stored);
  return {
    name: (typeof name === "string" && readName(name)) || "",
    sound: sound !== false,
    reactions: reactions !== false,
    pace: PACES.find((each) => each === pace) ?? "normal",
    games: Object.fromEntries(
      Object.entries(fieldsOf(games)).map(([id, game]) => [id, readGameSettings(game)]),
    ),
  };
}

function readGameSettings(stored: unknown): GameSettings {
  const { rules, level } = fieldsOf(stored);
  return { rules: fieldsOf(rules), level: LEVELS.find((each) => each === level) ?? "easy" };
}

export const useSettings = deviceStore("sobremesa.settings", readSettings);

setMuted(!useSettings.getState().sound);
useSettings.subscribe(({ sound }) => setMuted(!sound));

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
}

export function gameSettings({ games }: Settings, gameId: string): GameSettings {
  return games[gameId] ?? GAME_DEFAULTS;
}

export function usualLevel(gameId: string): Level {
  return gameSettings(useSettings.getState(), gameId).level;
}

export function changeGameSettings(gameId: string, change: Partial<GameSettings>): void {
  useSettings.setState((settings) => ({
    games: { ...settings.games, [gameId]: { ...gameSettings(settings, gameId), ...change } },
  }));
}
