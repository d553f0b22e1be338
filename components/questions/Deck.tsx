import type { ReactNode } from "react";

type Props = { className?: string; children: ReactNode };

/** A deck of cards. Its children are strokes on the top one, within 15 of its centre. */
export function Deck({ className, children }: Props): ReactNode {
  return (
    <svg viewBox="-30 -36 60 72" aria-hidden className={className}>
      <rect
        x={-23}
        y={-31}
        width={46}
        height={62}
        rx={6}
        transform="rotate(8)"
        className="fill-brass"
      />
      <g
        transform="rotate(-4)"
        fill="none"
        strokeWidth={2.5}
        strokeLinecap="round"
        strokeLinejoin="round"
        className="stroke-brass-light"
      >
        <rect x={-23} y={-31} width={46} height={62} rx={6} strokeWidth={1} className="fill-plum" />
        {children}
      </g>
    </svg>
  );
}
