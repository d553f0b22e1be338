import { memo, type ReactElement } from "react";
import { SHIPS, type ShipId } from "@/lib/games/fleet/placement";
import { DECK, FOAM, LINE, liveryOf, mastCount, mix, SAIL, times, UNIT, WOOD } from "./paint";
import { Emblem } from "./Silhouette";

function hullPath(length: number, inset: number): string {
  const [stern, bow, beam] = [3 + inset, length - 6 - inset * 2, 14 - inset];
  const shoulder = length - 36;
  return `M${stern + 2} ${4 - beam}Q${stern + 8} ${-beam} 28 ${-beam}H${shoulder}Q${bow - 10} ${-beam} ${bow} 0Q${bow - 10} ${beam} ${shoulder} ${beam}H28Q${stern + 8} ${beam} ${stern + 2} ${beam - 4}Q${stern - 2} 0 ${stern + 2} ${4 - beam}Z`;
}

function Sail({ x, shipId }: { x: number; shipId: ShipId }): ReactElement {
  const { colour } = liveryOf(shipId);
  return (
    <g transform={`translate(${x} 0) rotate(-7)`}>
      <path
        d="M-1-15Q20 2-1 17Z"
        fill={LINE}
        stroke="none"
        opacity={0.22}
        transform="translate(3)"
      />
      <path d="M0-17C16-13 16 13 0 17Q4 0 0-17Z" fill={SAIL} />
      <path d="M1.9-4H11.7Q12.3 0 11.7 4H1.9Z" fill={colour} stroke="none" />
      <path d="M0-17C16-13 16 13 0 17" />
      <path d="M0-18V18" strokeWidth={1.8} />
      <circle r={2.8} fill={WOOD} />
    </g>
  );
}

function BrokenMast({ x, lean }: { x: number; lean: number }): ReactElement {
  return (
    <g transform={`translate(${x} 0)`}>
      <path d="M-2-14 3-7-2-3 4 3-1 8 3 14" strokeWidth={2.2} />
      <g transform={`rotate(${lean})`}>
        <path d="M0-15 8-12 5-8 9-4 4-2 6 3 0 5Z" fill={SAIL} opacity={0.75} strokeWidth={0.7} />
        <path d="M0-17V12" stroke={WOOD} strokeWidth={2} />
      </g>
    </g>
  );
}

type Props = { shipId: ShipId; wrecked?: boolean };

/** A ship from above, heading right: it covers its cells from x = 0, with its keel on y = 0. */
export const Deck = memo(function Deck({ shipId, wrecked }: Props): ReactElement {
  const { colour, dark } = liveryOf(shipId);
  const length = SHIPS[shipId].size * UNIT;
  const hull = hullPath(length, 0);
  const masts = times(mastCount(shipId)).map((index) => (index + 1) * UNIT);
  return (
    <g fill="none" stroke={LINE} strokeWidth={1} strokeLinejoin="round" strokeLinecap="round">
      <path d={hull} stroke={FOAM} strokeWidth={7} opacity={wrecked ? 0.25 : 0.5} />
      {!wrecked && (
        <path d={hull} fill={LINE} stroke="none" opacity={0.25} transform="translate(1.5 2.5)" />
      )}
      {masts.flatMap((x) =>
        [x - 8, x - 15].map((gun) => <path key={gun} d={`M${gun}-16V16`} strokeWidth={2.4} />),
      )}
      <path d={hull} fill={wrecked ? mix(colour, 80, LINE) : colour} strokeWidth={1.3} />
      <path d={hullPath(length, 5)} fill={wrecked ? mix(colour, 35, LINE) : DECK} stroke={dark} />
      <path
        d={`M28-4.5H${length - 26}M28 0H${length - 20}M28 4.5H${length - 26}`}
        stroke={WOOD}
        strokeWidth={0.5}
        opacity={0.6}
      />
      <path d="M9-7Q15-10 29-10V10Q15 10 9 7Q6 0 9-7Z" fill={dark} stroke="none" />
      <Emblem shipId={shipId} x={18.5} y={0} width={14} fill={SAIL} />
      <path d={`M${length - 19} 0H${length - (wrecked ? 9 : 1.5)}`} strokeWidth={2} />
      {masts.map((x, index) =>
        wrecked ? (
          <BrokenMast key={x} x={x} lean={index % 2 === 0 ? 38 : -125} />
        ) : (
          <Sail key={x} x={x - 2} shipId={shipId} />
        ),
      )}
    </g>
  );
});
