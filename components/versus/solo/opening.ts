import { api, type Reply } from "@/lib/client/api";
import { withQuickRetries } from "@/lib/client/retry";
import type { SoloMode } from "@/lib/games/versus/wire";
import { withIdentity } from "@/store/withIdentity";
import { useSettings } from "@/store/settings";
import { chosenSoloRules } from "../choices";
import { forgetMatch, keepMatch, matchInProgress, slotOf, useSoloMatches } from "../soloMatches";
import { readGame, type SoloGame } from "./game";

/** So that a screen that asks twice starts one game. */
const starting = new Map<string, Promise<Reply<{ matchId: string }>>>();

async function start(mode: SoloMode, pack: string | null): Promise<Reply<{ matchId: string }>> {
  const { damage, ...topics } = chosenSoloRules(useSettings.getState());
  const rules = { ...(pack === null ? topics : { pack }), ...(mode === "precision" && { damage }) };
  // A start whose reply is lost leaves a game that nobody plays, and that counts for nothing.
  const reply = await withIdentity(() => api.post(`/api/game/${mode}/start`, rules));
  if (reply.ok) keepMatch(mode, reply.value.matchId, pack);
  starting.delete(slotOf(mode, pack));
  return reply;
}

export function isExpired(reason: string): boolean {
  return ["match-not-found", "not-a-player", "unauthorized"].includes(reason);
}

/** The game that the address names, or else the one in progress, or else a new one. */
export async function openGame(mode: SoloMode, pack: string | null): Promise<Reply<SoloGame>> {
  const named = /[?&]match=([\w-]+)$/.exec(location.search)?.[1];
  const known = named ?? matchInProgress(useSoloMatches.getState(), mode, pack);
  if (known) {
    const reply = await readGame(api, known);
    if (!reply.ok && isExpired(reply.reason)) forgetMatch(mode, known, pack);
    return reply;
  }
  const started = starting.get(slotOf(mode, pack)) ?? start(mode, pack);
  starting.set(slotOf(mode, pack), started);
  const reply = await started;
  return reply.ok ? withQuickRetries(() => readGame(api, reply.value.matchId)) : reply;
}

/** A finished game moves to the address: a reload shows its summary, and a new visit a new game. */
export function shelve(mode: SoloMode, matchId: string, pack: string | null): void {
  forgetMatch(mode, matchId, pack);
  history.replaceState(null, "", `?${pack === null ? "" : `pack=${pack}&`}match=${matchId}`);
}

export function unshelve(pack: string | null): void {
  history.replaceState(null, "", pack === null ? location.pathname : `?pack=${pack}`);
}
