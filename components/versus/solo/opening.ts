import type { SoloMode } from "@/lib/api/solo";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { readGame, type SoloGame } from "@/lib/client/soloGame";
import { useSettings } from "@/store/settings";
import { forgetMatch, keepMatch, useSoloMatches } from "@/store/soloMatches";
import { chosenSoloRules } from "../choices";

/** So that a screen that asks twice starts one game. */
const starting = new Map<SoloMode, Promise<Reply<{ matchId: string }>>>();

async function start(mode: SoloMode): Promise<Reply<{ matchId: string }>> {
  const settings = useSettings.getState();
  const guest = await api.guest(settings.name || undefined);
  const reply = guest.ok ? await api.startSolo(mode, chosenSoloRules(settings)) : guest;
  if (reply.ok) keepMatch(mode, reply.value.matchId);
  starting.delete(mode);
  return reply;
}

export function isExpired(reason: string): boolean {
  return ["match-not-found", "not-a-player", "unauthorized"].includes(reason);
}

/** The game that the address names, or else the one in progress, or else a new one. */
export async function openGame(mode: SoloMode): Promise<Reply<SoloGame>> {
  const known = /^\?match=([\w-]+)$/.exec(location.search)?.[1] ?? useSoloMatches.getState()[mode];
  if (known) {
    const reply = await readGame(api, known);
    if (!reply.ok && isExpired(reply.reason)) forgetMatch(mode, known);
    return reply;
  }
  const started = starting.get(mode) ?? start(mode);
  starting.set(mode, started);
  const reply = await started;
  return reply.ok ? readGame(api, reply.value.matchId) : reply;
}

/** A finished game moves to the address: a reload shows its summary, and a new visit a new game. */
export function shelve(mode: SoloMode, matchId: string): void {
  forgetMatch(mode, matchId);
  history.replaceState(null, "", `?match=${matchId}`);
}

export function unshelve(): void {
  history.replaceState(null, "", location.pathname);
}
