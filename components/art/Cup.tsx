import type { ReactNode } from "react";

const PIPS = [
  [22, 35],
  [36, 35],
  [29, 41],
  [23, 47],
  [35, 47],
] as const;

/** The app's mark, in a box of 64 units: a cup of coffee with a die's five pips. */
export function CupShape({ steaming = true }: { steaming?: boolean }): ReactNode {
  return (
    <>
      {steaming && (
        <path
          d="M21 19c-4-4 3-6 0-11M29 18c-4-5 4-8 0-15M37 19c-4-4 3-6 0-11"
          className="fill-none stroke-brass"
          strokeWidth={2.2}
          strokeLinecap="round"
        />
      )}
      <g className="stroke-on-brass" strokeWidth={1.2} strokeLinejoin="round">
        <path d="M5 53h48c-2 5-8 7-14 7H19c-6 0-12-2-14-7z" className="fill-brass" />
        <path d="M45 30c16-4 17 17-3 17l1-4c12 0 12-11 2-9z" className="fill-china-shade" />
        <path d="M11 26h36v11c0 10-4 17-12 17H23c-8 0-12-7-12-17z" className="fill-china" />
        <ellipse cx={29} cy={26} rx={18} ry={4.2} className="fill-china" />
      </g>
      <ellipse cx={29} cy={26.4} rx={15} ry={2.7} className="fill-coffee" />
      <ellipse cx={26} cy={26.2} rx={7} ry={1} className="fill-crema" />
      {PIPS.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={2.4} className="fill-navy" />
      ))}
    </>
  );
}

export function Cup({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="-1 0 64 64" aria-hidden className={className}>
      <CupShape />
    </svg>
  );
}
