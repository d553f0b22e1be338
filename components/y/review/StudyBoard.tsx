import { memo, useMemo, type ReactElement, type SyntheticEvent } from "react";
import { useMessages } from "@/hooks/useMessages";
import { indexOf, type Cell } from "@/lib/games/y/board";
import { awaitsRoll, type Play, type YAction } from "@/lib/games/y/play";
import type { Mistake } from "@/lib/games/y/review/assess";
import type { Option } from "@/lib/games/y/review/evaluation";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { AimPad, useAim } from "../board/AimPad";
import { At } from "../board/At";
import { Board } from "../board/Board";
import { hexagon, ORIGIN, sameCell } from "../board/geometry";
import { sceneOfPlay } from "../board/scene";
import styles from "./study.module.css";
import { GLYPHS, useWords } from "./useWords";

/** How many of the best moves show their chance, on the board and in the list. */
export const NAMED_MOVES = 3;
/**
 * An exponent that flattens the weights. A search spends nearly all its time on a few moves, and
 * the rest should still show.
 */
const FLATTENING = 0.3;

type Props = {
  play: Play;
  /** The move that led here, if it was a mistake. */
  mistake: Mistake | undefined;
  /** Given while the heat map is on. It takes the place of the better move's mark. */
  heat: readonly Option[] | undefined;
  onMove(action: YAction): void;
};

/** Focuses the wrapper and not the grid, so that the arrow keys step through the game. Tab still enters the cells. */
function takeFocus({ currentTarget }: SyntheticEvent<HTMLElement>): void {
  currentTarget.focus({ preventScroll: true });
}

/** The board of a review, on which the user plays whichever colour is to move. */
export function StudyBoard({ play, mistake, heat, onMove }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const { size, turn } = play.position;
  const words = useWords(size);
  const scene = useMemo(() => sceneOfPlay(play), [play]);
  const { aim, onAim } = useAim(play);
  const place = (cell: Cell): void => onMove({ type: "place", ...cell });
  const better = mistake && !heat && mistake.better.type === "place" ? mistake.better : null;

  function noteOf(cell: Cell): string | undefined {
    if (mistake && sameCell(cell, scene.last)) return t.grades[mistake.grade].toLowerCase();
    if (sameCell(cell, better)) return t.betterHere;
    const named = heat?.slice(0, NAMED_MOVES) ?? [];
    const option = named.find(({ action }) => action.type === "place" && sameCell(cell, action));
    return option && t.choice(named.indexOf(option) + 1, words.percent(option.chance));
  }

  return (
    <>
      <div
        tabIndex={-1}
        className={styles.board}
        onFocus={(event) => event.target.role === "grid" && takeFocus(event)}
        onClick={(event) => event.detail > 0 && takeFocus(event)}
      >
        <Board
          scene={scene}
          fresh={false}
          placing={play.outcome || awaitsRoll(play) ? null : turn}
          marked={better ? [better] : []}
          aiming={{ aim, onAim }}
          noteOf={noteOf}
          onPlace={place}
          overlay={
            <>
              {heat && <Heat options={heat} />}
              {mistake && scene.last && (
                <MistakeMark cell={scene.last} glyph={GLYPHS[mistake.grade]} />
              )}
            </>
          }
        />
      </div>
      {aim && (
        <div className={styles.aim}>
          <AimPad scene={scene} aim={aim} onAim={onAim} onPlace={place} />
        </div>
      )}
    </>
  );
}

/** The heat map. A cell's mark grows with its share of the search, and the best moves show their chance. */
const Heat = memo(function Heat({ options }: { options: readonly Option[] }): ReactElement {
  const most = Math.max(...options.map(({ weight }) => weight));
  return (
    <g strokeLinejoin="round" textAnchor="middle" data-heat>
      {options.map(({ action, chance, weight }, rank) => {
        if (action.type === "swap") return null;
        const heat = (weight / most) ** FLATTENING;
        const isNamed = rank < NAMED_MOVES;
        return (
          <At key={indexOf(action)} cell={action}>
            <path
              d={hexagon(ORIGIN, isNamed ? (rank === 0 ? 20 : 17.5) : 4 + 12 * heat)}
              opacity={isNamed ? 1 : 0.3 + 0.55 * heat}
              strokeWidth={rank === 0 ? 3 : 0}
              className="fill-jade stroke-inlay"
            />
            {isNamed && (
              <text y={5.5} fontSize={16} className="fill-inlay font-bold">
                {Math.round(100 * chance)}
              </text>
            )}
          </At>
        );
      })}
    </g>
  );
});

/** The badge, such as "??", on a stone that was a mistake. */
function MistakeMark({ cell, glyph }: { cell: Cell; glyph: string }): ReactElement {
  return (
    <At cell={cell}>
      <circle cx={14} cy={-14} r={11} strokeWidth={2} className="fill-flame stroke-walnut-deep" />
      <text
        x={14}
        y={-8.8}
        fontSize={15}
        textAnchor="middle"
        className="fill-on-brass font-extrabold"
      >
        {glyph}
      </text>
    </At>
  );
}
