import type { ReactNode } from "react";

const TEETH = Array.from({ length: 16 }, (_, index) => index * 22.5);

/** A star, an equals sign and a flag. */
const EMBLEMS = {
  won: "m32 16 3.7 8.2 8.9 1-6.6 6 1.8 8.8-7.8-4.5-7.8 4.5 1.8-8.8-6.6-6 8.9-1z",
  drawn: "M22 22h20v5H22zm0 9h20v5H22z",
  lost: "M24 18h2v1.5c6-3 9 3 16 0V31c-7 3-10-3-16 0v10h-2z",
};

type Props = { result: keyof typeof EMBLEMS; className?: string };

/** The medal on a result: brass for a win, and pewter for a draw or a loss. */
export function Medal({ result, className }: Props): ReactNode {
  const won = result === "won";
  return (
    <svg viewBox="0 0 64 72" aria-hidden className={className}>
      <path
        d="M20 42 12 68l10-4 6 8 5-26zM44 42l8 26-10-4-6 8-5-26z"
        className={won ? "fill-ribbon" : "fill-edge"}
      />
      <g className={won ? "fill-brass" : "fill-on-navy-soft"}>
        {TEETH.map((angle) => (
          <circle key={angle} cx="32" cy="7" r="5" transform={`rotate(${angle} 32 29)`} />
        ))}
        <circle cx="32" cy="29" r="22" />
      </g>
      <circle cx="32" cy="29" r="18" className="fill-navy" />
      <path d={EMBLEMS[result]} className={won ? "fill-brass-light" : "fill-on-navy"} />
    </svg>
  );
}
