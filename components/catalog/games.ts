import { arenaEntry } from "@/components/arena";
import { fleetEntry } from "@/components/fleet";
import { versusEntry } from "@/components/versus";
import { yEntry } from "@/components/y";
import type { GameEntry } from "./contract";

/** The browser's one list of games, in the home page's order. `contract.ts` says what else each may have. */
export const CATALOG: readonly GameEntry[] = [fleetEntry, yEntry, versusEntry, arenaEntry];

/** `folder` is the id of the game's line in the catalog: its own, or its group's. */
export type GameInfo = GameEntry & { readonly folder: string };

/** Every game that has rules of its own, so a group is replaced by its modes. */
export const GAMES: readonly GameInfo[] = CATALOG.flatMap(({ modes, ...entry }) =>
  (modes ?? [entry]).map((mode) => ({ players: "two", ...entry, ...mode, folder: entry.id })),
);

export function findGame(id: string): GameInfo | undefined {
  return GAMES.find((game) => game.id === id);
}

/** Only a tab from an older release can lack a game. The error screen then offers a reload. */
export function gameInfo(id: string): GameInfo {
  const game = findGame(id);
  if (!game) throw new Error(`This release has no game called ${id}`);
  return game;
}

export function folderOf(id: string): string {
  return findGame(id)?.folder ?? id;
}

/** What `import.meta.glob` gives: one kind of file from each game's folder, by its relative path. */
type Files<File> = Readonly<Record<string, File>>;

/** The file that belongs to a game or a group, if its folder has one. */
export function findFile<File>(files: Files<File>, id: string): File | undefined {
  return Object.entries(files).find(([path]) => path.startsWith(`../${folderOf(id)}/`))?.[1];
}

export function requireFile<File>(files: Files<File>, id: string, name: string): File {
  const file = findFile(files, id);
  if (!file) throw new Error(`components/${gameInfo(id).folder} has no ${name}`);
  return file;
}
