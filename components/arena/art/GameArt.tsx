import type { ReactElement } from "react";
import { ArtFrame } from "@/components/art/ArtFrame";
import { Figure, type FigureProps } from "./ducks/Figure";
import { Barn, Daisies, Fence, Reeds, Tufts, Windpump } from "./scenery";
import { CLOTH, EARTH, FARM_PEN, GRASS, LEAF, LIGHT, mix, SKY, SUN, WHITE } from "./paint";

const RAYS = [-75, -45, -15, 15, 45, 75];
const PENNANTS = [0, 1, 2, 3, 4, 5, 6];

function Bunting({ cloth, transform }: { cloth: string; transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      <path d="M0 62Q100 62 200 6" />
      {PENNANTS.map((step) => {
        const along = (step + 0.5) / PENNANTS.length;
        const [x, y] = [200 * along, 62 - 56 * along ** 2].map(Math.round);
        return (
          <path
            key={step}
            d="M-10 0h20L0 20Z"
            transform={`translate(${x} ${y}) rotate(${Math.round(-31 * along)})`}
            fill={step % 2 ? WHITE : cloth}
          />
        );
      })}
    </g>
  );
}

type RivalProps = Required<FigureProps> & { x: number; y: number; scale: number };

function Rival({ x, y, scale, ...figure }: RivalProps): ReactElement {
  const across = figure.team === "BLUE" ? scale : -scale;
  return (
    <g transform={`translate(${x} ${y}) scale(${across} ${scale}) translate(-60 -116)`}>
      <Figure {...figure} />
    </g>
  );
}

/** The Arena's box art: the four ducks face off. A phone shows only y = 54 to 246. */
export function GameArt({ className }: { className?: string }): ReactElement {
  return (
    <ArtFrame height={300} className={className}>
      <rect width={480} height={300} fill={SKY} />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M240 150 200-150h80Z"
          transform={`rotate(${angle} 240 150)`}
          fill={LIGHT}
          opacity={0.25}
        />
      ))}
      <circle cx={240} cy={112} r={54} fill={SUN} />
      <path d="M0 140q70-24 150 4h180q80-30 150-8v80H0Z" fill={mix(LEAF, 34, SKY)} />
      <path d="M0 172q120-6 180-30 60-20 120 0 60 24 180 30v50H0Z" fill={mix(GRASS, 62, LEAF)} />
      <path d="M0 186h480v114H0Z" fill={GRASS} />
      <ellipse cx={240} cy={232} rx={270} ry={35} fill={EARTH} />
      <g {...FARM_PEN}>
        <Bunting cloth={CLOTH.BLUE} transform="translate(0 -8)" />
        <Bunting cloth={CLOTH.RED} transform="matrix(-1 0 0 1 480 -8)" />
        <Barn x={240} y={140} scale={0.6} />
        <Windpump x={346} y={156} scale={0.75} />
        <Fence from={-15} to={495} y={192} />
        <Reeds x={14} y={304} scale={1.1} />
        <Reeds x={464} y={304} />
        <Tufts
          at={[
            [70, 274],
            [190, 284],
            [310, 278],
            [410, 282],
          ]}
        />
        <Daisies
          at={[
            [48, 282],
            [124, 277],
            [246, 279],
            [362, 274],
            [432, 270],
          ]}
        />
      </g>
      <Rival duckie="patch" team="BLUE" pose="cheer" x={64} y={222} scale={1.15} />
      <Rival duckie="bastion" team="RED" pose="idle" x={408} y={226} scale={1.28} />
      <Rival duckie="ember" team="BLUE" pose="attack" x={174} y={240} scale={1.42} />
      <Rival duckie="sparky" team="RED" pose="attack" x={300} y={240} scale={1.4} />
    </ArtFrame>
  );
}
