import {
  memo,
  useId,
  useRef,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import type { Seat } from "@/lib/games/game";
import { nameOf, type Cell } from "@/lib/games/y/board";
import { AimMark, Spark, Stone } from "../art/Stone";
import { Wood } from "../art/Wood";
import type { Aiming } from "./AimPad";
import { At } from "./At";
import styles from "./board.module.css";
import { CellGrid, type NoteOf } from "./CellGrid";
import { boxOf, cellNear, centreOf, marginOf, towards, UNIT } from "./geometry";
import { isFree, type Scene } from "./scene";
import { Stones } from "./Stones";

/** Each row's number to its left, and each column's letter where its slanting line comes down. */
const Coordinates = memo(function Coordinates({ size }: { size: number }): ReactElement {
  const labels = Array.from({ length: size }, (_, index) => {
    const [first, lowest] = [
      { row: index, col: 0 },
      { row: size - 1, col: index },
    ];
    return [
      {
        text: nameOf(size, first).slice(1),
        ...towards(centreOf(first), 280, 11 + marginOf(size) / 2),
      },
      {
        text: nameOf(size, lowest).slice(0, 1),
        ...towards(centreOf(lowest), 200, 8 + marginOf(size) / 2),
      },
    ];
  });
  return (
    <g textAnchor="middle" fontSize={Math.min(20, 6 + size)} className="fill-inlay font-bold">
      {labels.flat().map(({ text, x, y }) => (
        <text key={text} x={x.toFixed(1)} y={y.toFixed(1)} dy="0.32em">
          {text}
        </text>
      ))}
    </g>
  );
});

/** The most pixels per drawing unit, so that a small board's stones do not become huge. */
const MOST_ZOOM = 2.75;

type Props = {
  scene: Scene;
  /** Whether to animate the last stone, because it was placed while this board was on screen. */
  fresh: boolean;
  /** The seat whose stone a press would place, or null if the board takes no move now. */
  placing: Seat | null;
  marked: readonly Cell[];
  /** A stone that has been sent to the server, and is not confirmed yet. */
  sent?: { cell: Cell; seat: Seat } | null;
  /** Turns on aiming by touch, for boards whose cells may be too small to tap. */
  aiming?: Aiming;
  /** Drawn above the stones, in the board's units. `At` puts a drawing on a cell. */
  overlay?: ReactNode;
  /** What the overlay shows on a cell, for a screen reader. */
  noteOf?: NoteOf;
  onPlace(cell: Cell): void;
};

/** Y's board. It takes the largest size that fits its parent, which must have a size of its own. */
export function Board(props: Props): ReactElement {
  const { scene, fresh, placing, marked, sent, aiming, overlay, noteOf, onPlace } = props;
  const { size } = scene;
  const { x, y, width, height } = boxOf(size);
  const picture = useId();
  const finger = useFinger(size, placing === null ? undefined : aiming?.onAim);
  const aim = aiming?.aim ?? null;
  const ghost = aim && placing !== null && isFree(scene, aim) ? { cell: aim, seat: placing } : sent;
  const ratio = (width / height).toFixed(4);

  return (
    <div className={styles.stage}>
      <div
        className={styles.board}
        style={{
          aspectRatio: ratio,
          width: `min(100cqw, 100cqh * ${ratio}, ${width * MOST_ZOOM}px)`,
        }}
        data-placing={placing ?? undefined}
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
          open={placing !== null}
          takesFocus={aiming !== undefined && !scene.winner}
          onPress={(cell, click) => (aiming && finger.onlyAimed(click)) || onPlace(cell)}
        />
        {aim && <Loupe picture={picture} aim={aim} />}
      </div>
    </div>
  );
}

/** The radius that the magnifier shows round the aimed cell. */
const REACH = 1.7 * UNIT;

/** The cells round the aim, enlarged in the empty corner that is farther from the finger. */
function Loupe({ picture, aim }: { picture: string; aim: Cell }): ReactElement {
  const { x, y } = centreOf(aim);
  return (
    <svg
      viewBox={`${x - REACH} ${y - REACH} ${2 * REACH} ${2 * REACH}`}
      aria-hidden
      className={`pointer-events-none absolute top-0 size-auto w-[29%] rounded-full border-[3px] border-brass bg-walnut shadow-box ${x < -UNIT ? "right-0" : "left-0"}`}
    >
      <use href={`#${picture}`} />
    </svg>
  );
}

/** A cell narrower than this many pixels is too easy for a finger to miss. */
const FINGER_WIDTH = 28;

type Finger = {
  handlers: Record<"onPointerDown" | "onPointerMove", (event: PointerEvent) => void>;
  /** Whether a click only ends a touch that aimed, and so must place nothing. */
  onlyAimed(click: MouseEvent): boolean;
};

/** On small cells a touch aims, and dragging moves the aim. A mouse or a key places at once. */
function useFinger(size: number, onAim: ((cell: Cell | null) => void) | undefined): Finger {
  const aiming = useRef(false);
  const box = boxOf(size);

  function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): Cell | null {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = box.width / width;
    return cellNear(size, {
      x: box.x + (clientX - left) * scale,
      y: box.y + (clientY - top) * scale,
    });
  }

  return {
    handlers: {
      onPointerDown(event) {
        const cellWidth = (event.currentTarget.clientWidth * UNIT) / box.width;
        aiming.current = event.pointerType !== "mouse" && cellWidth < FINGER_WIDTH;
        if (aiming.current) onAim?.(cellUnder(event));
      },
      onPointerMove(event) {
        const dragging = aiming.current && event.buttons > 0;
        const cell = dragging && cellUnder(event);
        if (cell) onAim?.(cell);
      },
    },
    onlyAimed: (click) => aiming.current && click.detail > 0,
  };
}
