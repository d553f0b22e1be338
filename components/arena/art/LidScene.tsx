import type { ReactElement } from "react";
import { Figure, type FigureProps } from "./ducks/Figure";
import { BarnSide } from "./farm/BarnSide";
import { FARM_PEN, GRASS } from "./paint";

type RivalProps = Required<FigureProps> & { x: number; y: number; scale: number };

function Rival({ x, y, scale, ...figure }: RivalProps): ReactElement {
  const across = figure.team === "BLUE" ? scale : -scale;
  return (
    <g transform={`translate(${x} ${y}) scale(${across} ${scale}) translate(-60 -116)`}>
      <Figure {...figure} />
    </g>
  );
}

/** The four ducks square up before the barn. A phone shows only the band from 54 to 246. */
export function LidScene(): ReactElement {
  return (
    <>
      <g {...FARM_PEN} transform="translate(240 40) scale(1.3)">
        <path d="M-190 150h380v50h-380Z" stroke="none" fill={GRASS} />
        <BarnSide />
      </g>
      <Rival duckie="patch" team="BLUE" pose="cheer" x={66} y={224} scale={1.15} />
      <Rival duckie="bastion" team="RED" pose="idle" x={408} y={226} scale={1.25} />
      <Rival duckie="ember" team="BLUE" pose="attack" x={182} y={238} scale={1.35} />
      <Rival duckie="sparky" team="RED" pose="attack" x={296} y={238} scale={1.3} />
    </>
  );
}
