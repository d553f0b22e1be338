import { deviceStore, fieldsOf } from "./deviceStore";

const STAGES = ["untouched", "playing", "finished"] as const;
type Stage = (typeof STAGES)[number];

type SavedRoom = {
  /** Grows with every write, also when a new game starts a new log. */
  readonly revision: number;
  /** Unchecked until the game's page folds it. */
  readonly log: readonly unknown[];
  /** Follows from the log, but the home page needs it without loading the rules. */
  readonly stage: Stage;
};

/** One room for each slot. */
type LocalRooms = { readonly rooms: Readonly<Record<string, SavedRoom>> };

/** Each game keeps one match against the computer, and one between people who share the device. */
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

/** The later revision wins, so neither a stale tab nor a write that failed can undo a move. */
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

/** So that "play the computer" opens a new game, and not the result of the last. */
export function clearFinishedRoom(slot: string): void {
  if (latestRoom(slot)?.stage === "finished") clearRoom(slot);
}
