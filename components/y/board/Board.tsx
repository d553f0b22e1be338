import { useId, type ReactElement, type ReactNode } from "react";
import type { Seat } from "@/lib/games/game";
import { nameOf, type Cell } from "@/lib/games/y/board";
import { AimMark, Spark } from "../art/marks";
import { Stone } from "../art/Stone";
import { Wood } from "../art/Wood";
import { At } from "./At";
import styles from "./board.module.css";
import { CellGrid } from "./CellGrid";
import { Coordinates } from "./Coordinates";
import { boxOf } from "./geometry";
import { Loupe } from "./Loupe";
import { isFree, type Scene } from "./scene";
import { Stones } from "./Stones";
import type { Aiming } from "./useAim";
import { useFinger } from "./useFinger";
import type { NoteOf } from "./useSpotLabel";

/** A small board stops growing at this many pixels a unit, where its stones are already saucers. */
const MOST_ZOOM = 2.75;

type Props = {
  scene: Scene;
  fresh: boolean;
  /** The colour that a press would place. Null while none can be. */
  hand: Seat | null;
  marked: readonly Cell[];
  /** A stone that has been sent, and awaits its answer. */
  sent?: { cell: Cell; seat: Seat } | null;
  /** Given on the board of a game, whose cells may be too small to tap. */
  aiming?: Aiming;
  /** Drawn above the stones, in the board's units. `At` puts a drawing on a cell. */
  overlay?: ReactNode;
  /** What the overlay shows on a cell, for a screen reader. */
  noteOf?: NoteOf;
  onPlace(cell: Cell): void;
};

/** It takes the largest size that fits its parent, which must have a size of its own. */
export function Board(props: Props): ReactElement {
  const { scene, fresh, hand, marked, sent, aiming, overlay, noteOf, onPlace } = props;
  const { size } = scene;
  const { x, y, width, height } = boxOf(size);
  const picture = useId();
  const finger = useFinger(size, hand === null ? undefined : aiming?.onAim);
  const aim = aiming?.aim ?? null;
  const ghost = aim && hand !== null && isFree(scene, aim) ? { cell: aim, seat: hand } : sent;
  const ratio = (width / height).toFixed(4);

  return (
    <div className={styles.stage}>
      <div
        className={styles.board}
        style={{
          aspectRatio: ratio,
          width: `min(100cqw, 100cqh * ${ratio}, ${width * MOST_ZOOM}px)`,
        }}
        data-hand={hand ?? undefined}
        data-aims={aiming ? "" : undefined}
        aria-busy={Boolean(sent)}
        {...finger.handlers}
      >
        <svg viewBox={`${x} ${y} ${width} ${height.toFixed(1)}`} aria-hidden className="size-full">
          <g id={picture}>
            <Wood size={size} />
            <Coordinates size={size} />
            <Stones scene={scene} fresh={fresh} />
            {overlay}
            {marked.map((cell) => (
              <At key={nameOf(size, cell)} cell={cell} className={styles.land}>
                <Spark />
              </At>
            ))}
            {ghost && (
              <At cell={ghost.cell} opacity={0.7}>
                <Stone seat={ghost.seat} />
              </At>
            )}
            {aim && (
              <At cell={aim}>
                <AimMark />
              </At>
            )}
          </g>
        </svg>
        <CellGrid
          scene={scene}
          marked={marked}
          noteOf={noteOf}
          open={hand !== null}
          adopts={aiming !== undefined && !scene.winner}
          onPress={(cell, click) => (aiming && finger.onlyAimed(click)) || onPlace(cell)}
        />
        {aim && <Loupe picture={picture} aim={aim} />}
      </div>
    </div>
  );
}
