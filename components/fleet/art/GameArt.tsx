import type { ReactElement } from "react";
import { ArtFrame } from "@/components/art/ArtFrame";
import type { ShipId } from "@/lib/games/fleet/placement";
import { CompassRose, Serpent } from "./ornaments";
import { DEEP, FIRE, FLAME, FOAM, INK, LINE, mix, PAPER, SAIL, SEA, times } from "./paint";
import { ShipProfile } from "./Silhouette";

type SwellProps = { y: number; width: number; fill: string };

function Swell({ y, width, fill }: SwellProps): ReactElement {
  const crest = `q${width * 0.55} ${width * 0.3} ${width} 0`;
  const crests = `M${-(y * 7) % width} ${y}${crest.repeat(Math.ceil(480 / width) + 1)}`;
  return (
    <g strokeLinejoin="round">
      <path d={`${crests}V280H-60Z`} fill={fill} stroke={INK} strokeWidth={0.8} />
      <path d={crests} transform="translate(0 3.5)" fill="none" stroke={FOAM} opacity={0.6} />
    </g>
  );
}

type SailingProps = { shipId: ShipId; x: number; y: number; scale: number; heel: number };

/** A ship under sail. A negative `scale` mirrors it, so that it sails left. */
function Sailing({ shipId, x, y, scale, heel }: SailingProps): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) rotate(${heel}) scale(${scale} ${Math.abs(scale)})`}>
      <ShipProfile shipId={shipId} />
    </g>
  );
}

function Cloud({ x, y, scale }: { x: number; y: number; scale: number }): ReactElement {
  return (
    <path
      d="M0 0a8 8 0 0 1 10-9 13 13 0 0 1 24-4 9 9 0 0 1 14 5 7 7 0 0 1 10 8Z"
      transform={`translate(${x} ${y}) scale(${scale})`}
      fill={mix(FOAM, 30, PAPER)}
      stroke={INK}
      strokeWidth={0.6}
      opacity={0.8}
    />
  );
}

/** Fleet's box art: all five ships, in the middle of a fight. */
export function GameArt({ className }: { className?: string }): ReactElement {
  return (
    <ArtFrame className={className}>
      <rect width={480} height={270} fill={PAPER} />
      {times(4).map((ring) => (
        <circle key={ring} cx={150} cy={135} r={70 + ring * 26} fill={FLAME} opacity={0.11} />
      ))}
      <CompassRose x={412} y={62} radius={42} opacity={0.6} />
      <Cloud x={16} y={58} scale={1} />
      <Cloud x={268} y={48} scale={0.8} />
      <path d="M318 84q5-5 9 0 4-5 9 0M338 100q4-4 7 0 3-4 7 0" fill="none" stroke={INK} />
      <Sailing shipId="oro-jackson" x={262} y={172} scale={0.46} heel={-2} />
      <Sailing shipId="going-merry" x={6} y={172} scale={0.42} heel={2} />
      <Swell y={168} width={16} fill={SEA} />
      <Swell y={181} width={22} fill={mix(SEA, 66, DEEP)} />
      <Sailing shipId="moby-dick" x={462} y={202} scale={-0.84} heel={3} />
      <Swell y={195} width={28} fill={mix(SEA, 33, DEEP)} />
      <Swell y={209} width={34} fill={DEEP} />
      <Sailing shipId="thousand-sunny" x={34} y={234} scale={1.48} heel={-3} />
      <g stroke={LINE} strokeWidth={0.8} strokeLinejoin="round">
        <path d="m272 196 14-12-2 7 11-3-8 7 8 3-12 1Z" fill={FLAME} stroke={FIRE} />
        <path
          d="M262 203a6 6 0 0 1 1-11 7 7 0 0 1 13 1 6 6 0 0 1-3 11 7 7 0 0 1-11-1Z"
          fill={SAIL}
        />
        <path d="M299 186q16-9 32-8" fill="none" stroke={INK} strokeDasharray="2 3" />
        <circle cx={336} cy={179} r={3} fill={LINE} />
      </g>
      <Swell y={224} width={40} fill={mix(DEEP, 88, INK)} />
      <Sailing shipId="red-force" x={452} y={250} scale={-0.8} heel={5} />
      <Serpent x={262} y={246} scale={0.85} opacity={1} />
      <Swell y={240} width={48} fill={mix(DEEP, 78, INK)} />
      <Swell y={256} width={56} fill={DEEP} />
    </ArtFrame>
  );
}
