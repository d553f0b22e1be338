import type { ReactElement } from "react";
import { LINE, WHITE } from "../paint";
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
