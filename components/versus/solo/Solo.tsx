"use client";

import { RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { useCallback, useEffect, type ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Notice";
import { useMessages } from "@/hooks/useMessages";
import { api, type Reply } from "@/lib/client/api";
import { withQuickRetries } from "@/lib/client/retry";
import type { SoloMode } from "@/lib/games/versus/wire";
import { resultMessages } from "@/lib/i18n/result";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { useSettings } from "@/store/settings";
import { withIdentity } from "@/store/withIdentity";
import { chosenSoloRules } from "../choices";
import { forgetMatch, keepMatch, matchInProgress, slotOf, useSoloMatches } from "../soloMatches";
import { modeOf } from "./SoloRound";
import { Failed, SoloScreen } from "./SoloScreen";
import { isExpired, readSolo, useSoloRoom, type SoloState } from "./useSoloRoom";

type Props = {
  mode: SoloMode;
  /** The link of the pack to deal from. It comes from the address, as a game's rules have only the pack's id. */
  pack: string | null;
};

/** The starts in flight, by slot, so that opening a game twice at once starts only one. */
const starting = new Map<string, Promise<Reply<{ matchId: string }>>>();

/** The page of Survival or Precision. */
export function Solo({ mode, pack }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const result = useMessages(resultMessages);
  const open = useCallback(() => openGame(mode, pack), [mode, pack]);
  const { session, personalBest, failure, reopen } = useSoloRoom(open);
  const view = session?.view;
  const router = useRouter();
  const hub = pack === null || failure === "pack-not-found" ? "/versus" : `/p/${pack}`;

  // A finished game moves from storage to the address: a reload shows its summary, and a new visit a new game.
  useEffect(() => {
    if (!view?.outcome) return;
    // The address may name a game of another mode than the page's.
    const played = modeOf(view);
    forgetMatch(played === "daily" ? mode : played, view.code, pack);
    history.replaceState(null, "", `?${pack === null ? "" : `pack=${pack}&`}match=${view.code}`);
  }, [view, mode, pack]);

  function startOver(): void {
    const packId = view?.rules.pack;
    // The address of a pack's summary may lack its link. The pack's maker can play it by its id.
    if (pack === null && typeof packId === "string") return router.replace(`?pack=${packId}`);
    history.replaceState(null, "", pack === null ? location.pathname : `?pack=${pack}`);
    reopen();
  }

  if (!session) {
    if (!failure) return <Loading />;
    return <Failed hub={hub} failure={failure} retry={isExpired(failure) ? startOver : reopen} />;
  }
  return (
    <SoloScreen session={session} personalBest={personalBest} hub={hub}>
      <div className="flex gap-3 *:flex-auto">
        <Button variant="primary" onClick={startOver}>
          <RotateCcw />
          {result.playAgain}
        </Button>
        <ButtonLink href={hub}>{t.allModes}</ButtonLink>
      </div>
    </SoloScreen>
  );
}

/** Reads the game that the address names, or else the one in progress, or else starts a new one. */
async function openGame(mode: SoloMode, pack: string | null): Promise<Reply<SoloState>> {
  const named = /[?&]match=([\w-]+)$/.exec(location.search)?.[1];
  const known = named ?? matchInProgress(useSoloMatches.getState(), mode, pack);
  if (known) {
    const reply = await readSolo(known);
    if (!reply.ok && isExpired(reply.reason)) forgetMatch(mode, known, pack);
    return reply;
  }
  const started = starting.get(slotOf(mode, pack)) ?? startGame(mode, pack);
  starting.set(slotOf(mode, pack), started);
  const reply = await started;
  return reply.ok ? withQuickRetries(() => readSolo(reply.value.matchId)) : reply;
}

async function startGame(mode: SoloMode, pack: string | null): Promise<Reply<{ matchId: string }>> {
  const { damage, ...topics } = chosenSoloRules(useSettings.getState());
  const rules = { ...(pack === null ? topics : { pack }), ...(mode === "precision" && { damage }) };
  // Retrying is safe: a start whose reply is lost leaves an unplayed game, which is never recorded.
  const reply = await withIdentity(() => api.post(`/api/game/${mode}/start`, rules));
  if (reply.ok) keepMatch(mode, reply.value.matchId, pack);
  starting.delete(slotOf(mode, pack));
  return reply;
}
