import { memo, useId, type ReactElement } from "react";
import { cellsOf } from "@/lib/games/y/board";
import {
  boxOf,
  centreOf,
  cornersOf,
  hexagon,
  marginOf,
  pathThrough,
  RADIUS,
  THICKNESS,
  towards,
  type Box,
} from "../board/geometry";

/** The outline of the wood, that far from the outer cells' centres. */
function frame(size: number, distance: number): string {
  const arcs = cornersOf(size).map((corner, index) => {
    const from = pathThrough([towards(corner, index * 120 - 60, distance)]).slice(1);
    const to = pathThrough([towards(corner, index * 120 + 60, distance)]).slice(1);
    return `${from}A${distance} ${distance} 0 0 1 ${to}`;
  });
  return `M${arcs.join("L")}Z`;
}

/** A path of wood grain across a box. It looks irregular but uses no randomness, so it hydrates cleanly. */
export function grainOver({ x, y, width, height }: Box, lines: number): string {
  return Array.from({ length: lines }, (_, line) => {
    const top = y + ((line + ((line * 7) % 5) / 6) * height) / lines;
    const sway = (height / lines) * (0.8 + ((line * 3) % 7) / 9);
    const bend = width * (0.3 + ((line * 2) % 9) / 60);
    return `M${x} ${top.toFixed(1)}q${(bend / 2).toFixed(1)} ${(-sway).toFixed(1)} ${bend.toFixed(1)} 0t${width} ${sway.toFixed(1)}`;
  }).join("");
}

/** An empty board: maple cells in a walnut frame, whose three sides are parted by brass. */
export const Wood = memo(function Wood({ size }: { size: number }): ReactElement {
  const clip = useId();
  const centres = cellsOf(size).map(centreOf);
  const edge = frame(size, marginOf(size) - 1);
  const cells = centres.map((centre) => hexagon(centre, RADIUS));
  const mitres = cornersOf(size).map((corner, index) =>
    pathThrough(
      [RADIUS, marginOf(size) - 5].map((distance) => towards(corner, index * 120, distance)),
    ),
  );
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <clipPath id={clip}>
        <path d={edge} />
      </clipPath>
      <path d={edge} transform={`translate(0 ${THICKNESS})`} className="fill-walnut-deep" />
      <path d={edge} strokeWidth={1.5} className="fill-walnut stroke-walnut-deep" />
      <path
        d={frame(size, marginOf(size) - 5) + mitres.join("")}
        fill="none"
        strokeWidth={1.4}
        className="stroke-brass"
      />
      <path d={cells.join("")} strokeWidth={5} className="fill-maple stroke-walnut-deep" />
      <path d={cells.join("")} className="fill-maple" />
      <path
        d={cells.filter((_, index) => (index * index + 3 * index) % 7 < 3).join("")}
        className="fill-maple-deep"
        opacity={0.35}
      />
      <path
        d={grainOver(boxOf(size), 22 + size * 3)}
        clipPath={`url(#${clip})`}
        fill="none"
        strokeWidth={0.9}
        className="stroke-grain"
        opacity={0.16}
      />
      <path d={cells.join("")} fill="none" strokeWidth={1.3} className="stroke-grain" />
      <path
        d={centres.map((centre) => `${pathThrough([centre])}h0`).join("")}
        strokeWidth={4.5}
        className="stroke-grain"
        opacity={0.45}
      />
    </g>
  );
});
