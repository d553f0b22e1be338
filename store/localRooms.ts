import { deviceStore, fieldsOf } from "./deviceStore";

const STAGES = ["untouched", "playing", "finished"] as const;
type Stage = (typeof STAGES)[number];

type SavedRoom = {
  /** Goes up with every write, including the one that starts a new game. */
  readonly revision: number;
  /** The events. They are not validated until the game's page folds them. */
  readonly log: readonly unknown[];
  /** The stage follows from the log, but is stored so that the home page need not load the rules. */
  readonly stage: Stage;
};

/** One room for each slot. */
type LocalRooms = { readonly rooms: Readonly<Record<string, SavedRoom>> };

/**
 * The key of a saved room. Each game has one against the computer, and one for people who share the
 * device.
 */
export function slotOf(gameId: string, shared: boolean): string {
  return shared ? `${gameId}/pass` : gameId;
}

function readSavedRoom(stored: unknown): SavedRoom {
  const { revision, log, stage } = fieldsOf(stored);
  return {
    revision: Number.isSafeInteger(revision) ? Math.max(0, Number(revision)) : 0,
    log: Array.isArray(log) ? log : [],
    stage: STAGES.find((each) => each === stage) ?? "untouched",
  };
}

/**
 * Merges storage into memory. The later revision wins, so neither a stale tab nor a failed write
 * can undo a move.
 */
function mergeRooms(stored: unknown, { rooms }: LocalRooms = { rooms: {} }): LocalRooms {
  const later = Object.entries(fieldsOf(fieldsOf(stored).rooms))
    .map(([id, room]) => [id, readSavedRoom(room)] as const)
    .filter(([id, room]) => room.revision > (rooms[id]?.revision ?? -1));
  return { rooms: { ...rooms, ...Object.fromEntries(later) } };
}

export const useLocalRooms = deviceStore("sobremesa.rooms", mergeRooms);

/** Reads storage afresh, as another tab may have played since this one last heard. */
export function latestRoom(slot: string): SavedRoom | undefined {
  void useLocalRooms.persist.rehydrate();
  return useLocalRooms.getState().rooms[slot];
}

export function saveRoom(slot: string, log: readonly unknown[], stage: Stage): void {
  const revision = (latestRoom(slot)?.revision ?? 0) + 1;
  useLocalRooms.setState(({ rooms }) => ({
    rooms: { ...rooms, [slot]: { revision, log, stage } },
  }));
}

export function clearRoom(slot: string): void {
  saveRoom(slot, [], "untouched");
}

/** Clears a finished game, so that "play the computer" opens a new one and not the last result. */
export function clearFinishedRoom(slot: string): void {
  if (latestRoom(slot)?.stage === "finished") clearRoom(slot);
}
