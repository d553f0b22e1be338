import { useEffect, useState } from "react";
import type { MyRoomsReply } from "@/lib/api/schemas";
import type { Reply } from "@/lib/client/api";
import { api } from "@/lib/client/browserApi";

/** This player's online rooms, asked for again whenever the tab wakes. Null until the first answer. */
export function useMyRooms(): { reply: Reply<MyRoomsReply> | null; retry(): void } {
  const [reply, setReply] = useState<Reply<MyRoomsReply> | null>(null);
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const again = (): void => setTries(tries + 1);
    void api.myRooms().then((answer) => signal.aborted || setReply(answer));
    document.addEventListener("visibilitychange", () => document.hidden || again(), { signal });
    addEventListener("online", again, { signal });
    return () => listening.abort();
  }, [tries]);

  return { reply, retry: () => setTries(tries + 1) };
}
