import type { ReactNode } from "react";
import { ArtFrame } from "@/components/art/ArtFrame";

const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);

function Card({
  turn,
  back,
  children,
}: {
  turn: number;
  back?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <g transform={`rotate(${turn} 240 440) translate(240 132)`}>
      <rect
        x={-58}
        y={-75}
        width={122}
        height={164}
        rx={12}
        opacity={0.5}
        className="fill-plum-deep"
      />
      <rect
        x={-61}
        y={-82}
        width={122}
        height={164}
        rx={12}
        className={back ? "fill-navy" : "fill-china"}
      />
      <rect
        x={-53}
        y={-74}
        width={106}
        height={148}
        rx={7}
        fill="none"
        strokeWidth={2}
        className="stroke-brass"
      />
      {children}
    </g>
  );
}

/** The box art of Versus: a hand of question cards. */
export function GameArt({ className }: { className?: string }): ReactNode {
  return (
    <ArtFrame className={className}>
      <rect width={480} height={270} className="fill-plum" />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M240 140 200-170h80z"
          opacity={0.3}
          transform={`rotate(${angle} 240 140)`}
          className="fill-plum-deep"
        />
      ))}
      <g strokeLinecap="round" strokeLinejoin="round">
        <Card turn={-21} back>
          <g fill="none" strokeWidth={3} className="stroke-brass-light">
            <circle r={34} />
            <ellipse rx={15} ry={34} />
            <path d="M-32-11h64M-32 11h64" />
          </g>
        </Card>
        <Card turn={21} back>
          <circle r={23} className="fill-brass" />
          <path
            d="M-21-9c-36 20-24 34 25 18s52-34 12-26"
            fill="none"
            strokeWidth={4}
            className="stroke-china"
          />
          <path
            d="M-22-46h0M26-50h0M20 44h0M-16 52h0"
            strokeWidth={5}
            className="stroke-brass-light"
          />
        </Card>
        <Card turn={0}>
          <path
            d="M-20-34c0-28 42-28 42-2 0 19-21 17-21 36m0 20v.1"
            fill="none"
            strokeWidth={12}
            className="stroke-plum"
          />
          <path d="M-36 44h72" strokeWidth={9} className="stroke-brass" />
          <path d="M-36 59h34" strokeWidth={9} className="stroke-navy" />
        </Card>
      </g>
    </ArtFrame>
  );
}
