import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { shotReviewTexts } from "@/lib/i18n/fleet-review";
import { Brackets } from "../art/marks";
import { Star, Warmth } from "./marks";

export function HeatKey(): ReactElement {
  const t = useMessages(shotReviewTexts);
  return (
    <ul
      aria-hidden
      className="mt-1.5 flex flex-wrap justify-center gap-x-3 text-xs text-ink-soft *:flex *:items-center *:gap-1 [&_svg]:size-4"
    >
      <li>
        <svg viewBox="-20 -20 40 40">
          <Warmth heat={1} />
        </svg>
        {t.scale}
      </li>
      <li>
        <svg viewBox="-21 -21 42 42">
          <Brackets />
        </svg>
        {t.fired}
      </li>
      <li>
        <svg viewBox="-10 -10 20 20">
          <Star />
        </svg>
        {t.best}
      </li>
    </ul>
  );
}
