import { Lock } from "lucide-react";
import { useEffect, useEffectEvent, type ComponentProps, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { Guess } from "@/lib/games/questions/kinds";
import { questionMessages } from "@/lib/i18n/questions";
import type { AnsweringProps } from "./contract";

/** An unsent answer leaves this long before the deadline, so that it arrives on a slow connection. */
const LAST_CALL_MS = 1500;
const TICK_MS = 100;

/**
 * For an answer that is put together and then sent. `draft` is null until the player has made one.
 * Gives the function that sends it, or null if there is nothing to send. A draft that is still there
 * when time is about to run out is sent for the player.
 */
export function useSend(
  { given, clock, onAnswer }: AnsweringProps<Guess>,
  draft: Guess | null,
): (() => void) | null {
  const send = draft && onAnswer && !given ? () => onAnswer(draft) : null;
  const lastCall = useEffectEvent(() => send?.());
  const hasDraft = draft !== null;
  const { deadline, now } = clock;
  useEffect(() => {
    if (!hasDraft || deadline === null) return undefined;
    // It looks again and again, since the estimate of the room's time improves with each reply.
    const timer = setInterval(() => {
      if (deadline - now() > LAST_CALL_MS) return;
      clearInterval(timer);
      lastCall();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [hasDraft, deadline, now]);
  return send;
}

type Props = { sent: boolean; ready: boolean } & ComponentProps<"button">;

export function SendButton({ sent, ready, className = "", ...button }: Props): ReactNode {
  const t = useMessages(questionMessages);
  return (
    <Button
      variant="primary"
      // Not `disabled`, which would drop the focus.
      aria-disabled={!ready}
      className={`shrink-0 text-lg aria-disabled:translate-y-0! aria-disabled:cursor-default! aria-disabled:opacity-60 aria-disabled:shadow-none ${className}`}
      {...button}
    >
      {sent && <Lock />}
      {sent ? t.lockedIn : t.send}
    </Button>
  );
}
