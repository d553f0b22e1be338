import type { ReactElement } from "react";
import { FIRE, FLAME, FOAM, INK, LINE, SAIL } from "./paint";

// Each mark fills one cell, around the origin.

export function Splash(): ReactElement {
  return (
    <g fill="none" stroke={INK} strokeLinecap="round">
      <circle r={12} strokeWidth={1.2} strokeDasharray="13 5.85" opacity={0.55} />
      <circle r={6.5} fill={FOAM} strokeWidth={2} />
    </g>
  );
}

export function Blaze(): ReactElement {
  return (
    <g stroke={LINE} strokeLinejoin="round">
      <path
        d="M0-17 4-9 12-13 10-5 17-2 10 3 14 12 5 10 1 17-4 10-13 13-10 4-17 0-10-4-12-13-4-9Z"
        fill={FIRE}
      />
      <path d="M0-9 2-4 8-5 4 0 8 5 2 4 0 9-2 4-8 5-4 0-8-5-2-4Z" fill={FLAME} stroke="none" />
      <circle r={2.4} fill={SAIL} stroke="none" />
    </g>
  );
}

/** A dark disc under a hit's flame, so that the flame shows on a ship of any colour. */
export function Scorch(): ReactElement {
  return <circle r={16} fill={LINE} opacity={0.8} />;
}

/** A shot hole in a wreck. */
export function Breach({ colour = SAIL }: { colour?: string }): ReactElement {
  return (
    <g strokeLinecap="round">
      <path d="M-4-4 4 4M4-4-4 4" stroke={LINE} strokeWidth={4.8} />
      <path d="M-4-4 4 4M4-4-4 4" stroke={colour} strokeWidth={2.6} />
    </g>
  );
}

/** A square that the no-touch rule keeps empty. */
export function EmptyWater(): ReactElement {
  return (
    <g stroke={INK} fill="none" strokeLinecap="round">
      <rect x={-20} y={-20} width={40} height={40} fill={INK} stroke="none" opacity={0.1} />
      <path d="M-9-3q4.5-4 9 0t9 0M-9 4q4.5-4 9 0t9 0" strokeWidth={1.4} opacity={0.55} />
    </g>
  );
}

/** The corners that mark the latest shot. */
export function Brackets(): ReactElement {
  const corners = "M-18-9v-9h9M9-18h9v9M18 9v9h-9M-9 18h-9v-9";
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round">
      <path d={corners} stroke={LINE} strokeWidth={5} />
      <path d={corners} stroke={FLAME} strokeWidth={2.6} />
    </g>
  );
}

export function Sight(): ReactElement {
  return (
    <g fill="none" stroke={INK} strokeWidth={2.2} strokeLinecap="round">
      <circle r={11} />
      <path d="M0-17v10M0 7v10M-17 0h10M7 0h10" />
      <circle r={2.4} fill={FIRE} stroke="none" />
    </g>
  );
}
