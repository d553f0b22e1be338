import { useEffect, useState } from "react";
import { playSound } from "@/lib/client/sound";
import type { FleetRules } from "@/lib/games/fleet/schemas";
import { SHOT_SOUNDS } from "../sounds";
import { reportsBetween, worstDamage, type Report, type Scene } from "./news";

/**
 * The shots that landed while this screen was open, oldest first, and their sound. Those already
 * there when it opened are no news, so nothing plays again after a reload.
 */
export function useNews(scene: Scene, rules: FleetRules): readonly Report[] {
  const [seen, setSeen] = useState<{ scene: Scene; news: Report[] }>({ scene, news: [] });

  const reports = reportsBetween(seen.scene, scene, rules);
  if (reports.length > 0 || scene.shooter !== seen.scene.shooter) {
    setSeen({ scene, news: [...seen.news, ...reports] });
  }

  const latest = seen.news.at(-1);
  useEffect(() => {
    if (latest) playSound(SHOT_SOUNDS[worstDamage(latest)]);
  }, [latest]);

  return seen.news;
}
