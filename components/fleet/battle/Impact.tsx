import { m, useReducedMotion } from "framer-motion";
import { useState, type ReactElement } from "react";
import { Motion } from "@/components/Motion";
import { useMessages } from "@/hooks/useMessages";
import { GRID_SIZE } from "@/lib/games/fleet/grid";
import { SHIPS, type ShipId } from "@/lib/games/fleet/ships";
import { battleTexts } from "@/lib/i18n/fleet";
import { Blaze } from "../art/marks";
import { FIRE, FLAME, FOAM, INK, times } from "../art/paint";
import { Silhouette } from "../art/Silhouette";
import { Layer } from "../board/Chart";
import { cellName } from "../board/coordinates";
import { At } from "../board/pieces";
import { keyOf, type Report } from "./news";

function Burst({ wet, delay }: { wet: boolean; delay: number }): ReactElement {
  const transition = { duration: 0.6, delay, ease: "easeOut" } as const;
  return (
    <m.g
      animate={{ opacity: [0, 1, 1, 0] }}
      transition={{ ...transition, times: [0, 0.05, 0.6, 1] }}
    >
      <m.g animate={{ scale: [0.3, wet ? 1.6 : 2.2] }} transition={transition}>
        {wet ? <circle r={11} fill={FOAM} fillOpacity={0.7} stroke={INK} /> : <Blaze />}
        {times(8).map((drop) => (
          <circle
            key={drop}
            cx={drop % 2 === 0 ? 17 : 21}
            r={1.8}
            transform={`rotate(${drop * 45 + 20})`}
            fill={wet ? FOAM : FLAME}
            stroke={wet ? INK : FIRE}
            strokeWidth={0.5}
          />
        ))}
      </m.g>
    </m.g>
  );
}

/** It takes the half of the chart that the shot did not, and lets taps through. */
function SunkBanner({ shipIds, low }: { shipIds: ShipId[]; low: boolean }): ReactElement | null {
  const t = useMessages(battleTexts);
  const [over, setOver] = useState(false);
  const [shipId] = shipIds;
  if (over || !shipId) return null;
  return (
    <m.div
      aria-hidden
      animate={{ scale: [0, 1, 1, 0] }}
      transition={{ duration: 2, times: [0, 0.1, 0.92, 1] }}
      onAnimationComplete={() => setOver(true)}
      className={`pointer-events-none absolute inset-x-[9%] flex items-center justify-center gap-[3cqw] rounded-[2cqw] border border-brass bg-lid p-[2cqw] text-on-lid shadow-box @max-[200px]:hidden ${low ? "bottom-[8%]" : "top-[8%]"}`}
    >
      <div className="overflow-hidden border-b border-brass">
        <m.div
          animate={{ y: "55%", rotate: -22 }}
          transition={{ duration: 1.7, delay: 0.3, ease: "easeIn" }}
        >
          <Silhouette shipId={shipId} className="h-[15cqw]" />
        </m.div>
      </div>
      <div className="leading-tight">
        <div className="font-display text-[6.5cqw] font-bold text-brass-light">{t.sunkBanner}</div>
        <div className="text-[4.4cqw] font-bold">
          {shipIds.map((id) => SHIPS[id].name).join(", ")}
        </div>
      </div>
    </m.div>
  );
}

export type ImpactProps = { landed: Report | undefined };

/** The moment that shots land. It only passes over the marks, which never wait for it. */
export default function Impact({ landed }: ImpactProps): ReactElement | null {
  if (useReducedMotion()) return null;
  return <Motion>{landed && <Landing key={keyOf(landed)} {...landed} />}</Motion>;
}

function Landing({ shots }: Report): ReactElement {
  const sinking = shots.find((shot) => shot.sunkShipId);
  return (
    <>
      <Layer>
        {shots.map(({ cell, outcome, sunkCells = [cell] }) =>
          sunkCells.map((part, index) => (
            <At key={cellName(part)} cell={part}>
              <Burst wet={outcome === "miss"} delay={index * 0.07} />
            </At>
          )),
        )}
      </Layer>
      {sinking && (
        <SunkBanner
          shipIds={shots.flatMap((shot) => shot.sunkShipId ?? [])}
          low={sinking.cell.row < GRID_SIZE / 2}
        />
      )}
    </>
  );
}
