import { useEffect, useEffectEvent, useState } from "react";
import { NEUTRAL, playSound, RIGHT, WRONG } from "@/lib/client/sound";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import type { Seat } from "@/lib/games/game";
import type { Reveal } from "@/lib/games/versus/schemas";
import { roll } from "../sounds";
import { gradeOf } from "./grade";

export const SUSPENSE_MS = 900;
const SOUNDS = { right: RIGHT, fair: NEUTRAL, wrong: WRONG };

export type Drama = {
  /** The round closed while this screen was open. Otherwise it is old news, and nothing plays. */
  readonly live: boolean;
  /** The figures have finished counting, and the verdict is out. */
  readonly told: boolean;
  readonly suspenseMs: number;
};

/** Paces the last reveal, once. The verdict waits for `suspenseMs`. */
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

/** Scores and lives as they were, until the verdict is out. `value` must keep its identity between renders. */
export function useUntilTold<Value>(value: Value, { told }: Drama): Value {
  const [shown, setShown] = useState(value);
  if (told && shown !== value) setShown(value);
  return told ? value : shown;
}
