import { useAnimate } from "framer-motion/mini";
import { useEffect, useState, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { prefersReducedMotion } from "@/lib/client/reducedMotion";
import { GRID_SIZE, SHIPS, type ShipId } from "@/lib/games/fleet/placement";
import { battleMessages } from "@/lib/i18n/fleet";
import { Blaze } from "../art/marks";
import { FIRE, FLAME, FOAM, INK, times } from "../art/paint";
import { Silhouette } from "../art/Silhouette";
import { At, cellName, Layer } from "../board/Chart";
import { keyOf, type Report } from "./news";

function scales(...factors: number[]): string[] {
  return factors.map((factor) => `scale(${factor})`);
}

function Burst({ wet, delay }: { wet: boolean; delay: number }): ReactElement {
  const [burst, animate] = useAnimate<SVGGElement>();
  useEffect(() => {
    const timing = { duration: 0.6, delay, ease: "easeOut" } as const;
    animate(burst.current, { opacity: [0, 1, 1, 0] }, { ...timing, times: [0, 0.05, 0.6, 1] });
    animate(burst.current, { transform: scales(0.3, wet ? 1.6 : 2.2) }, timing);
  }, [animate, burst, wet, delay]);
  return (
    <g ref={burst} opacity={0}>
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
    </g>
  );
}

/** Announces a sunk ship. It covers the half of the chart away from the shot, and ignores taps. */
function SunkBanner({ shipIds, low }: { shipIds: ShipId[]; low: boolean }): ReactElement | null {
  const t = useMessages(battleMessages);
  const [over, setOver] = useState(false);
  const [banner, animate] = useAnimate<HTMLDivElement>();
  useEffect(() => {
    const sinking = ["translateY(0) rotate(0)", "translateY(55%) rotate(-22deg)"];
    animate("svg", { transform: sinking }, { duration: 1.7, delay: 0.3, ease: "easeIn" });
    const timing = { duration: 2, times: [0, 0.1, 0.92, 1], ease: "linear" as const };
    void animate(banner.current, { transform: scales(0, 1, 1, 0) }, timing).then(() =>
      setOver(true),
    );
  }, [animate, banner]);
  const [shipId] = shipIds;
  if (over || !shipId) return null;
  return (
    <div
      ref={banner}
      aria-hidden
      style={{ transform: "scale(0)" }}
      className={`pointer-events-none absolute inset-x-[9%] flex items-center justify-center gap-[3cqw] rounded-[2cqw] border border-brass bg-navy p-[2cqw] text-on-navy shadow-box @max-[200px]:hidden ${low ? "bottom-[8%]" : "top-[8%]"}`}
    >
      <div className="overflow-hidden border-b border-brass">
        <Silhouette shipId={shipId} className="h-[15cqw]" />
      </div>
      <div className="leading-tight">
        <div className="font-display text-[6.5cqw] font-bold text-brass-light">{t.sunkBanner}</div>
        <div className="text-[4.4cqw] font-bold">
          {shipIds.map((id) => SHIPS[id].name).join(", ")}
        </div>
      </div>
    </div>
  );
}

export type ImpactProps = { landed: Report | undefined };

/** Animates shots as they land. It is only an overlay: the marks appear without waiting for it. */
export default function Impact({ landed }: ImpactProps): ReactElement | null {
  return landed && !prefersReducedMotion() ? <Landing key={keyOf(landed)} {...landed} /> : null;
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
