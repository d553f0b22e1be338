import { useMemo, type ReactElement, type SyntheticEvent } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Cell } from "@/lib/games/y/board";
import { awaitsRoll, type Play, type YAction } from "@/lib/games/y/play";
import type { Mistake } from "@/lib/games/y/review/assess";
import type { Option } from "@/lib/games/y/review/evaluation";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { AimPad, useAim } from "../board/AimPad";
import { Board } from "../board/Board";
import { sameCell } from "../board/geometry";
import { sceneOfPlay } from "../board/scene";
import { Heat, MistakeMark, NAMED_MOVES } from "./Heat";
import styles from "./study.module.css";
import { GLYPHS, useWords } from "./useWords";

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
