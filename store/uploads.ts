import { deviceStore, fieldsOf } from "./deviceStore";

/**
 * A game that ended on this device. With neither a log nor a replay, the server refused it or its
 * player has signed out.
 */
export type Upload = {
  /** The device's own id for the match. */
  readonly id: string;
  /**
   * Identifies this ending of the match, since its last move can be undone and played differently.
   */
  readonly ending: string;
  readonly at: number;
  /** The log is kept only until the server has answered. */
  readonly log: readonly unknown[] | null;
  readonly replayId: string | null;
};

type Uploads = { readonly games: readonly Upload[] };

/** The limit on waiting games, and again on sent ones. The oldest are dropped. */
export const MOST_KEPT = 30;

function readUpload(stored: unknown): Upload[] {
  const { id, ending, at, log, replayId } = fieldsOf(stored);
  if (typeof id !== "string" || typeof ending !== "string" || typeof at !== "number") return [];
  const answer = typeof replayId === "string" ? replayId : null;
  return [{ id, ending, at, log: Array.isArray(log) ? log : null, replayId: answer }];
}

/** Keeps one entry for each match: the first, unless a later one has been answered by the server. */
function deduplicate(entries: readonly Upload[]): Uploads {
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
  return deduplicate([...[fieldsOf(stored).games].flat().flatMap(readUpload), ...games]);
}

export const useUploads = deviceStore("sobremesa.uploads", mergeUploads);

/** Reads storage afresh, as another tab may have added to it, or sent something. */
export function latestUploads(): readonly Upload[] {
  void useUploads.persist.rehydrate();
  return useUploads.getState().games;
}

export function keepUpload(upload: Upload): void {
  useUploads.setState(deduplicate([...latestUploads(), upload]));
}

/**
 * Drops the links to replays, which name their player. The entries stay, so that no game is sent
 * again as someone else's.
 */
export function forgetReplays(): void {
  useUploads.setState({ games: latestUploads().map((game) => ({ ...game, replayId: null })) });
}
