"use client";

import { useCallback, type ReactNode } from "react";
import { replayBox } from "@/components/catalog/replays";
import { Loading } from "@/components/ui/Notice";
import { useLoaded } from "@/hooks/useLoaded";
import { useMessages } from "@/hooks/useMessages";
import type { ReplayReply } from "@/lib/api/records";
import { api } from "@/lib/client/browserApi";
import { fetchReplay } from "./fetchReplay";
import { Refused } from "./Refused";
import { useMatch } from "./useMatch";
import { Viewer } from "./Viewer";

export function Replay({ matchId }: { matchId: string }): ReactNode {
  const { answer, retry } = useMatch(useCallback(() => fetchReplay(api, matchId), [matchId]));
  if (!answer) return <Loading />;
  return answer.ok ? (
    <Loaded {...answer.value} />
  ) : (
    <Refused failure={answer.reason} retry={retry} />
  );
}

function Loaded(replay: ReplayReply): ReactNode {
  const box = replayBox(replay.match.game);
  const { name } = useMessages(box.texts);
  const replayer = useLoaded(box.loadReplay);
  return replayer ? <Viewer {...replay} name={name} replayer={replayer} /> : <Loading />;
}
