import type { ReactNode } from "react";
import { Deck } from "@/components/questions/Deck";

const HEART =
  "M12 21.5C5 16.3 1.5 12.7 1.5 8.3a5.7 5.7 0 0 1 10.5-3 5.7 5.7 0 0 1 10.5 3c0 4.4-3.5 8-10.5 13.2z";

/** One life. A lost one is drawn as an outline, so that it differs by more than colour. */
export function Heart({ full, className = "" }: { full: boolean; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className={`overflow-visible ${className}`}>
      <path d={HEART} fill="none" strokeWidth={1.5} className="stroke-edge" />
      <path
        d={HEART}
        strokeWidth={1.5}
        className={`origin-center fill-heart stroke-heart transition-[opacity,scale,rotate] duration-700 ${full ? "" : "scale-200 rotate-12 opacity-0"}`}
      />
    </svg>
  );
}

const DRAWINGS: Readonly<Record<string, ReactNode>> = {
  survival: (
    <path
      d={HEART}
      transform="translate(-15 -15) scale(1.25)"
      className="fill-brass"
      stroke="none"
    />
  ),
  precision: (
    <>
      <circle r={13} />
      <circle r={6.5} />
      <path d="M0 0 13-13m-1-4v5h5" className="stroke-china" />
    </>
  ),
  daily: (
    <>
      <path d="M-13-11h26v25h-26zM-13-4h26M-6-15v6M6-15v6" />
      <path d="m-5 5 4 4 7-8" className="stroke-china" />
    </>
  ),
  "binary-duel": <path d="M-13-14 9 9m-5 3 8-8M9 9l4 5M13-14-9 9m5 3-8-8m3 5-4 5" />,
  "precision-duel": (
    <path d="M-15 10h30M0 5v10M-8 6v-9m0 0a4 4 0 1 0-.1 0M9 6V-7m0 0a4 4 0 1 0-.1 0" />
  ),
  sabotage: (
    <>
      <circle cx={-2} cy={5} r={10} className="fill-brass" />
      <path d="m4-3 4-5q-1-5 3-5m4-3 1-1m-1 7h1" className="stroke-china" />
    </>
  ),
  homework: (
    <>
      <path d="M-15-1 0-14 15-1M-11-4v18h22V-4" />
      <path d="m-5 4 4 4 7-8" className="stroke-china" />
    </>
  ),
  party: <path d="M-15 14V3h10v-7H5V6h10v8zM-5 3v11M5 6v8M0-11v-4m-9 6-2-3M9-9l2-3" />,
};

export function Emblem({ mode, className }: { mode: string; className?: string }): ReactNode {
  return <Deck className={className}>{DRAWINGS[mode]}</Deck>;
}
