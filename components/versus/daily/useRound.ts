import { useEffect, useState } from "react";
import type { DailyReply } from "@/lib/api/daily";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";
import { retrying } from "@/lib/client/retry";
import { dayOf } from "@/lib/games/day";
import { accept } from "@/lib/games/result";
import { showFailure } from "@/store/failure";
import { useSettings } from "@/store/settings";
import { noteRounds } from "@/store/soloMatches";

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
  const reply = await api.request<DailyReply>("game/daily");
  const isNobody = !reply.ok && reply.reason === "unauthorized";
  return isNobody ? accept({ day: dayOf(Date.now()), matchId: null, days: [] }) : reply;
}

async function begin(): Promise<Reply<Round>> {
  const guest = await api.guest(useSettings.getState().name || undefined);
  return guest.ok ? retrying(() => api.post<DailyReply>("game/daily/start", {})) : guest;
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
    const reply = await begin();
    if (reply.ok) setRound(reply);
    else showFailure(reply.reason);
    setStarting(false);
  }

  return { round, starting, start: () => void start(), reread: () => setRound(null) };
}
