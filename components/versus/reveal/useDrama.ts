import { useEffect, useEffectEvent, useState } from "react";
import type { Drama } from "@/components/questions/kinds/contract";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import { NEUTRAL, playSound, RIGHT, WRONG } from "@/lib/client/sound";
import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";
import { roll } from "../sounds";
import { gradeOf } from "./Verdict";

export const SUSPENSE_MS = 900;
const SOUNDS = { right: RIGHT, fair: NEUTRAL, wrong: WRONG };

/** Plays each new reveal once: a drum roll for `suspenseMs`, and then the verdict with its sound. */
export function useDrama(reveal: Reveal | undefined, you: Seat | null, suspenseMs: number): Drama {
  const id = reveal?.question.id;
  const [known] = useState(id);
  const [told, setTold] = useState(id);

  const tell = useEffectEvent(() => {
    const mark = you === null ? undefined : reveal?.marks[you];
    playSound(SOUNDS[mark ? gradeOf(mark) : "fair"]);
    setTold(id);
  });
  const waitMs = useEffectEvent(() => (prefersReducedMotion() ? 0 : suspenseMs));

  useEffect(() => {
    if (id === known) return undefined;
    const ms = waitMs();
    if (ms > 0) playSound(roll(ms));
    const timer = setTimeout(() => tell(), ms);
    return () => clearTimeout(timer);
  }, [id, known]);

  return { live: id !== known, told: id === told, suspenseMs };
}

/**
 * Keeps the previous value, such as the scores, until the verdict is shown. `value` must keep its
 * identity between renders.
 */
export function useUntilTold<Value>(value: Value, { told }: Drama): Value {
  const [shown, setShown] = useState(value);
  if (told && shown !== value) setShown(value);
  return told ? value : shown;
}
