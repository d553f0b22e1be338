import { useEffect, useState } from "react";
import { api, type Reply } from "@/lib/client/api";
import { dayOf } from "@/lib/games/day";
import { accept } from "@/lib/games/result";
import type { DailyReply } from "@/lib/games/versus/wire";
import { withIdentity } from "@/store/withIdentity";
import { showFailure } from "@/store/failure";
import { noteRounds } from "../soloMatches";

type Round = Pick<DailyReply, "day" | "matchId" | "days">;

type Session = {
  /** Null until it is known. */
  round: Reply<Round> | null;
  starting: boolean;
  start(): void;
  reread(): void;
};

/** A visitor becomes a guest only by starting. */
async function read(): Promise<Reply<Round>> {
  const reply = await api.get("/api/game/daily");
  const isNobody = !reply.ok && reply.reason === "unauthorized";
  return isNobody ? accept({ day: dayOf(Date.now()), matchId: null, days: [] }) : reply;
}

/** Today's round as the server has it, whose days are added to this device's. */
export function useRound(): Session {
  const [round, setRound] = useState<Reply<Round> | null>(null);
  const [starting, setStarting] = useState(false);

  useEffect(() => {
    if (round?.ok) {
      const { day, matchId, days } = round.value;
      noteRounds(matchId ? { days, begun: day } : { days, begun: null, ended: null });
    }
    if (round) return undefined;
    let wanted = true;
    void read().then((reply) => wanted && setRound(reply));
    return () => void (wanted = false);
  }, [round]);

  async function start(): Promise<void> {
    setStarting(true);
    const reply = await withIdentity(() => api.post("/api/game/daily/start", {}));
    if (reply.ok) setRound(reply);
    else showFailure(reply.reason, reply.message);
    setStarting(false);
  }

  return { round, starting, start: () => void start(), reread: () => setRound(null) };
}
