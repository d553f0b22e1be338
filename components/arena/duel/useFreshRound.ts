import { useEffect, useEffectEvent, useState } from "react";
import { NEUTRAL, RIGHT, WRONG } from "@/lib/client/jingles";
import { playSound } from "@/lib/client/sound";
import type { DuelView } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import { lastRound, wasGivenUp } from "../match";
import { thud } from "../sounds";

/** When a duck's lunge reaches its rival. */
const IMPACT_SECONDS = 0.27;

/**
 * Whether the last round closed before the viewer's eyes, and if so plays its sounds, once. A
 * `decisive` lane is brought on screen by its last round, which therefore counts too.
 */
export function useFreshRound(duel: DuelView, you: Seat | null, decisive: boolean): boolean {
  const round = lastRound(duel);
  const id = round?.question.id;
  const [known] = useState(decisive && !wasGivenUp(duel) ? undefined : id);

  const sound = useEffectEvent(() => {
    const own = round?.blows.find(({ seat }) => seat === you);
    playSound(own ? (own.correct ? RIGHT : WRONG) : NEUTRAL);
    if (round?.blows.some(({ dealt, recoil }) => dealt + recoil > 0))
      playSound(thud(IMPACT_SECONDS));
  });
  useEffect(() => {
    if (id !== known) sound();
  }, [id, known]);

  return id !== known;
}
