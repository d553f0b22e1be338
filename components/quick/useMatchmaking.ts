import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { api, type FailureReason } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { Matchmaking } from "@/lib/client/matchmaking";
import { BELL, playSound } from "@/lib/client/sound";
import { after } from "@/lib/client/timers";
import type { Level } from "@/lib/games/game";
import { ensureIdentity } from "@/store/withIdentity";
import { showFailure } from "@/store/failure";
import { follow } from "@/store/following";
import { useSettings } from "@/store/settings";

export type MatchmakingState = {
  readonly trouble: { failure: FailureReason; final: boolean } | null;
  /** True while the page is leaving, for a room or back to where it came from. */
  readonly ending: boolean;
  cancel(): Promise<void>;
  playComputer(level: Level): Promise<void>;
};

/** Looks for a rival while the component is mounted, and then opens the room. */
export function useMatchmaking(game: string, backTo: string): MatchmakingState {
  const router = useRouter();
  const current = useRef<Matchmaking>(null);
  const [trouble, setTrouble] = useState<MatchmakingState["trouble"]>(null);
  const [ending, setEnding] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const search = (current.current = new Matchmaking(
      { game, name: useSettings.getState().name || undefined },
      {
        api: { ...api, guest: ensureIdentity },
        newId: entropy.id,
        after,
        onTrouble: setTrouble,
        onFound(code) {
          // If the player has left this page, following the room tells them of the match.
          if (signal.aborted) return follow([code]);
          listening.abort();
          setEnding(true);
          playSound(BELL);
          router.replace(`/r/${code}`);
        },
      },
    ));

    // A closing page cannot wait in the queue of requests or for a reply, so this one is sent
    // directly.
    function leaveAtOnce(): void {
      if (!search.code) return;
      void api.post("/api/room/leave", { code: search.code, step: "waiting" }, { keepalive: true });
      // A rival may have joined just before, and following the room lets the next page say so.
      follow([search.code]);
    }
    addEventListener("pagehide", leaveAtOnce, { signal });
    return () => {
      listening.abort();
      void search.cancel();
    };
  }, [game, router]);

  return {
    trouble,
    ending,
    async cancel() {
      setEnding(true);
      if (await current.current?.cancel()) router.replace(backTo);
    },
    async playComputer(level) {
      setEnding(true);
      const failure = await current.current?.playComputer(level);
      if (!failure) return;
      showFailure(failure);
      setEnding(false);
    },
  };
}
