import type { ReactElement } from "react";
import { BILL, BLUSH, BRICK, EMBER, LINE, mix, WHITE } from "../paint";
import type { Pose } from "./character";

/** Where a lid meets the eye on the outer side and by the bill, in degrees above level. */
type Lid = readonly [outer: number, inner: number];

type Look = { pose: Pose; size: number; pupil: number; lid?: Lid; skin: string };

const GLARE: Lid = [52, 2];

function onRim(degrees: number, size: number, side: number): string {
  const angle = (degrees * Math.PI) / 180;
  const [x, y] = [side * size * Math.cos(angle), -1.2 * size * Math.sin(angle)];
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** `side` is the way to the bill: 1 for the near eye, -1 for the far one. */
function Eye({ pose, size, pupil, lid, skin, side }: Look & { side: number }): ReactElement {
  const reach = size * 0.72;
  const arm = size * 0.55;
  const shut: Partial<Record<Pose, string>> = {
    hurt: `M${-side * reach} ${-reach}L${side * reach} 0 ${-side * reach} ${reach * 0.8}`,
    cheer: `M${-reach} 1.5q${reach} ${-size * 1.7} ${2 * reach} 0`,
    down: `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`,
  };
  if (shut[pose]) return <path d={shut[pose]} strokeWidth={2.5} />;

  const lowered = pose === "attack" ? GLARE : lid;
  const gaze = (size - pupil) * 0.6;
  return (
    <>
      <ellipse rx={size} ry={size * 1.2} fill={WHITE} strokeWidth={1.4} />
      <ellipse cx={gaze} cy={0.6} rx={pupil} ry={pupil * 1.2} fill={LINE} stroke="none" />
      <circle
        cx={gaze + pupil * 0.3}
        cy={lowered ? 0.4 : -pupil * 0.3}
        r={pupil * 0.36}
        fill={WHITE}
        stroke="none"
      />
      {lowered && (
        <path
          d={`M${onRim(lowered[0], size, -side)}A${size} ${size * 1.2} 0 0 ${side > 0 ? 1 : 0} ${onRim(lowered[1], size, side)}Z`}
          fill={skin}
          strokeWidth={1.6}
        />
      )}
    </>
  );
}

export function Eyes({
  x,
  y,
  gap,
  ...look
}: Look & { x: number; y: number; gap: number }): ReactElement {
  return (
    <>
      <g transform={`translate(${x + gap} ${y - 0.5}) scale(.84 .94)`}>
        <Eye {...look} side={-1} />
      </g>
      <g transform={`translate(${x} ${y})`}>
        <Eye {...look} side={1} />
      </g>
    </>
  );
}

const JAW = mix(BILL, 70, EMBER);
const THROAT = mix(BRICK, 45, LINE);

const JAWS: Readonly<Record<Pose, ReactElement>> = {
  idle: <path d="M1 2q3 9 12 9 8 0 11-5Z" fill={JAW} />,
  attack: (
    <>
      <path d="M0 2q-1 9 7 13 8 4 15 2 3-2-1-4l-2-7Z" fill={JAW} />
      <path d="M3 4q2 8 17 9l-1-7Z" fill={THROAT} strokeWidth={1.2} />
    </>
  ),
  hurt: (
    <>
      <path d="M1 2q-4 8 0 11 10 2 20 1 3-2 2-8Z" fill={JAW} />
      <path d="M2 4 1.5 10q10 2 19 1l.5-5Z" fill={WHITE} strokeWidth={1.2} />
      <path d="M7 7v3.5M12 7v4M16.5 7v4" strokeWidth={1} />
    </>
  ),
  cheer: (
    <>
      <path d="M0 1q0 17 11 17 9 0 11-12Z" fill={JAW} />
      <path d="M3 4q1 10.5 8 10.5T19 6Z" fill={THROAT} strokeWidth={1.2} />
      <path d="M7 12.5q4-4 8 0-4 3-8 0Z" fill={BLUSH} stroke="none" />
    </>
  ),
  down: (
    <>
      <path d="M1 3q2 8 11 8 8 0 11-5Z" fill={JAW} />
      <path d="M9 6q0 10 5 10t3-10Z" fill={BLUSH} strokeWidth={1.4} />
    </>
  ),
};

type BillProps = { pose: Pose; transform: string; dour?: boolean };

/** A bill, drawn from the corner of the mouth. A `dour` duck smiles only when it cheers. */
export function Bill({ pose, transform, dour }: BillProps): ReactElement {
  const smiling = pose === "cheer" || (pose === "idle" && !dour);
  return (
    <g transform={transform}>
      {JAWS[pose]}
      <path
        d={`M-1 ${smiling ? 0 : 4}Q3 1 6-3q4-4 8-1 5 4 11 2c6-1 7 7 0 9Q11 ${smiling ? 10 : 7}-1 ${smiling ? 0 : 4}Z`}
        fill={BILL}
      />
      <path d="M10-1.5l1 .8M14-.8l.8.6" strokeWidth={1.2} />
      <path d="M20 1.5q3 .3 6-.6" stroke={WHITE} strokeWidth={1.4} opacity={0.7} />
    </g>
  );
}
