import { useEffect, useState } from "react";
import type { StatsReply } from "@/lib/api/stats";
import { api } from "@/lib/client/browserApi";

/** The player's record in each game. Null until it is known; a new visitor has an empty one. */
export function useStats(): StatsReply["games"] | null {
  const [games, setGames] = useState<StatsReply["games"] | null>(null);
  useEffect(() => {
    void api.myStats().then((reply) => {
      if (reply.ok) setGames(reply.value.games);
      else if (reply.reason === "unauthorized") setGames({});
    });
  }, []);
  return games;
}
