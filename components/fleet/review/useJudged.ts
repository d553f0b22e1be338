import { useEffect, useState } from "react";
import type { JudgedVolley } from "@/lib/games/fleet/review/volleys";
import type { Delivery, Order } from "./review.worker";

type Judged = {
  /** By seat, as far as the worker has come. */
  volleys: JudgedVolley[][];
  /** Null unless the worker has failed. */
  retry: (() => void) | null;
};

export function useJudged(order: Order): Judged {
  const [volleys, setVolleys] = useState<JudgedVolley[][]>([[], []]);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (failed) return undefined;
    const worker = new Worker(new URL("./review.worker.ts", import.meta.url));
    worker.onerror = () => setFailed(true);
    worker.onmessage = ({ data: { seat, volley } }: MessageEvent<Delivery>) =>
      // A second attempt delivers again what the first did.
      setVolleys((known) =>
        known.map((own, each) =>
          each === seat && volley.earlier > (own.at(-1)?.earlier ?? -1) ? [...own, volley] : own,
        ),
      );
    worker.postMessage(order);
    return () => worker.terminate();
  }, [order, failed]);

  return { volleys, retry: failed ? () => setFailed(false) : null };
}
