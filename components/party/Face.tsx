import type { ReactNode } from "react";

// The four lists have 7, 8, 5 and 3 items. Since those share no factor, the first 840 faces all
// differ, and two in a row have no part in common.
const COLOURS = [
  "fill-face-1",
  "fill-face-2",
  "fill-face-3",
  "fill-face-4",
  "fill-face-5",
  "fill-face-6",
  "fill-face-7",
];

/** Behind the head: pointed ears, a sprout, round ears, a crown, long ears, feelers, floppy ears, a bow. */
const TOPS = [
  "M11 32 10 7l19 11zM53 32l1-25-19 11z",
  "M32 18v-7C29 3 22 3 18 5c1 7 8 9 14 6 3-8 10-9 15-7-1 8-9 10-15 7",
  "M8 19a8 8 0 1 0 16 0A8 8 0 0 0 8 19M40 19a8 8 0 1 0 16 0 8 8 0 0 0-16 0",
  "M19 22 16 6l9 6 7-9 7 9 9-6-3 16z",
  "M20 24C10 6 17 1 21 2s8 9 8 18zM44 24C54 6 47 1 43 2s-8 9-8 18z",
  "m25 19-5-8a4 4 0 1 0-.1 0M39 19l5-8a4 4 0 1 1 .1 0",
  "M20 19C8 15 0 28 2 45c7 3 14-8 18-26M44 19c12-4 20 9 18 26-7 3-14-8-18-26",
  "M32 15C12-6 8 28 32 15 52-6 56 28 32 15z",
];

const DOT = "a1.6 2 0 1 0 .1 0";

/** Open, laughing, in glasses, winking, and with eyebrows. */
const EYES = [
  `M23 33${DOT}M41 33${DOT}`,
  "M19 37q4-7 8 0M37 37q4-7 8 0",
  "M23 35v1M41 35v1M29.5 35a6.5 6.5 0 1 0 0 .1h5a6.5 6.5 0 1 0 0-.1",
  `M23 33${DOT}M45 33l-7 3 7 2`,
  `M23 34${DOT}M41 34${DOT}M19 29q4-3 8-1M45 29q-4-3-8-1`,
];

/** A smile, a grin, and a muzzle. */
const MOUTHS = ["M25 46q7 7 14 0", "M24 45h16c0 11-16 11-16 0z", "M24 46c1 5 8 5 8-1 0 6 7 6 8 1"];

type Props = {
  /** A player's `face`. */
  number: number;
  className?: string;
};

/** A player's face in a Party. It stands beside their name, so a screen reader passes over it. */
export function Face({ number, className = "size-10" }: Props): ReactNode {
  const pick = (parts: string[]): string | undefined => parts[number % parts.length];
  const mouth = pick(MOUTHS);
  return (
    <svg
      viewBox="0 0 64 64"
      aria-hidden
      strokeWidth={2.4}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`shrink-0 stroke-on-brass ${pick(COLOURS)} ${className}`}
    >
      <path d={pick(TOPS)} />
      <ellipse cx={32} cy={39} rx={25} ry={22.5} />
      <path d="M14 44h3M47 44h3" strokeWidth={5} className="stroke-ribbon/30" />
      <path d={pick(EYES)} fill="none" strokeWidth={2.8} />
      <path d={mouth} className={mouth?.endsWith("z") ? "fill-china" : "fill-none"} />
    </svg>
  );
}
