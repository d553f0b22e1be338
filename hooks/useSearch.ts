import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { api, type FailureReason } from "@/lib/client/api";
import { entropy } from "@/lib/client/entropy";
import { Search } from "@/lib/client/search";
import { BELL, playSound } from "@/lib/client/sound";
import { after } from "@/lib/client/timers";
import type { Level } from "@/lib/games/game";
import { ensureIdentity } from "@/store/withIdentity";
import { showFailure } from "@/store/failure";
import { follow } from "@/store/following";
import { useSettings } from "@/store/settings";

export type Searching = {
  readonly trouble: { failure: FailureReason; final: boolean } | null;
  /** It is on its way to a room, or back. */
  readonly ending: boolean;
  cancel(): Promise<void>;
  playComputer(level: Level): Promise<void>;
};

/** Looks for a rival for as long as it is on screen, and then opens their room. */
export function useSearch(game: string, backTo: string): Searching {
  const router = useRouter();
  const current = useRef<Search>(null);
  const [trouble, setTrouble] = useState<Searching["trouble"]>(null);
  const [ending, setEnding] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const search = (current.current = new Search(
      { game, name: useSettings.getState().name || undefined },
      {
        api: { ...api, guest: ensureIdentity },
        newId: entropy.id,
        after,
        onTrouble: setTrouble,
        onFound(code) {
          // Whoever has left the page is told of the match wherever they are.
          if (signal.aborted) return follow([code]);
          listening.abort();
          setEnding(true);
          playSound(BELL);
          router.replace(`/r/${code}`);
        },
      },
    ));

    // A page that is closing cannot wait for its turn, or for an answer.
    function leaveAtOnce(): void {
      if (!search.code) return;
      void api.post("/api/room/leave", { code: search.code, step: "waiting" }, { keepalive: true });
      // A rival may have sat down just before, and the next page must then say so.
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
