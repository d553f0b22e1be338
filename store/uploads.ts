import { deviceStore, fieldsOf } from "./deviceStore";

/** A game that ended on this device. With no log and no replay, it was refused or its player has left. */
export type Upload = {
  /** The device's own id for the match. */
  readonly id: string;
  /** Which of its endings this is, as a move can be taken back after the last. */
  readonly ending: string;
  readonly at: number;
  /** Kept until the server has answered. */
  readonly log: readonly unknown[] | null;
  readonly replayId: string | null;
};

type Uploads = { readonly games: readonly Upload[] };

/** Of those that wait, and again of those that are done. The oldest give way. */
export const MOST_KEPT = 30;

function readUpload(stored: unknown): Upload[] {
  const { id, ending, at, log, replayId } = fieldsOf(stored);
  if (typeof id !== "string" || typeof ending !== "string" || typeof at !== "number") return [];
  const answer = typeof replayId === "string" ? replayId : null;
  return [{ id, ending, at, log: Array.isArray(log) ? log : null, replayId: answer }];
}

/** A match keeps its first entry, until one comes that has been answered. */
function united(entries: readonly Upload[]): Uploads {
  const byId = new Map<string, Upload>();
  for (const entry of entries) {
    const known = byId.get(entry.id);
    if (!known || (known.log && !entry.log)) byId.set(entry.id, entry);
  }
  const games = [...byId.values()].sort((a, b) => a.at - b.at);
  const latest = (waits: boolean): Upload[] =>
    games.filter(({ log }) => (log !== null) === waits).slice(-MOST_KEPT);
  return { games: [...latest(false), ...latest(true)] };
}

function mergeUploads(stored: unknown, { games }: Uploads = { games: [] }): Uploads {
  return united([...[fieldsOf(stored).games].flat().flatMap(readUpload), ...games]);
}

export const useUploads = deviceStore("sobremesa.uploads", mergeUploads);

/** Reads storage afresh, as another tab may have added to it, or sent something. */
export function latestUploads(): readonly Upload[] {
  void useUploads.persist.rehydrate();
  return useUploads.getState().games;
}

export function keepUpload(upload: Upload): void {
  useUploads.setState(united([...latestUploads(), upload]));
}

/** A replay names its player. The entries stay, so that no game is sent again as someone else's. */
export function forgetReplays(): void {
  useUploads.setState({ games: latestUploads().map((game) => ({ ...game, replayId: null })) });
}
