import type { ReactNode } from "react";
import { CupShape } from "./Cup";

type Props = {
  /** For error screens: the coffee is spilt and cold, and a pawn has fallen over. */
  upset?: boolean;
  className?: string;
};

const PAWN =
  "M-10 0c0-4 3-5 4-7 2-4 3-9 3-13h-3v-2.5h3a6.5 6.5 0 1 1 6 0h3v2.5h-3c0 4 1 9 3 13 1 2 4 3 4 7z";

/** A coffee cup with pawns, a die and a domino, for loading, empty and error screens. */
export function StillLife({ upset = false, className }: Props): ReactNode {
  return (
    <svg viewBox="0 0 200 92" aria-hidden className={className}>
      <ellipse cx={100} cy={83} rx={94} ry={7} className="fill-shade" opacity={0.5} />
      {upset && (
        <path
          d="M84 84c8-5 40-4 52-2 14 2 4 6-8 5-6 4-24 4-28 1-10 1-20-1-16-4z"
          className="fill-crema"
        />
      )}
      <g transform="translate(61 1) scale(1.36)">
        <CupShape steaming={!upset} />
      </g>
      <g className="stroke-on-brass" strokeWidth={1.4} strokeLinejoin="round">
        <path d={PAWN} transform="translate(50 80) scale(1.15)" className="fill-brass" />
        <path
          d={PAWN}
          transform={upset ? "translate(14 75) rotate(96)" : "translate(27 84)"}
          className="fill-ribbon"
        />
        <g transform="translate(178 81) rotate(8)">
          <rect x={-8} y={-33} width={17} height={33} rx={3} className="fill-china" />
          <path d="M-5-16.5H6" />
          <Pips at={[-3, -28, 4, -21, 0.5, -24.5, -3, -12, 4, -5]} className="stroke-navy" />
        </g>
        <g transform="translate(156 75) rotate(-7)">
          <rect x={-10} y={-10} width={20} height={20} rx={4} className="fill-ribbon" />
          <Pips at={[-4.5, -4.5, 4.5, -4.5, -4.5, 4.5, 4.5, 4.5]} className="stroke-china" />
        </g>
      </g>
    </svg>
  );
}

/** The dots of a die or a domino. `at` lists their coordinates as x, y, x, y and so on. */
function Pips({ at, className }: { at: number[]; className: string }): ReactNode {
  const dots = at.map((value, index) => (index % 2 === 0 ? `M${value}` : ` ${value}h0`));
  return <path d={dots.join("")} strokeWidth={3.4} strokeLinecap="round" className={className} />;
}
