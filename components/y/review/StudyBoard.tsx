import { useMemo, type ReactElement, type SyntheticEvent } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { Cell } from "@/lib/games/y/board";
import { awaitsRoll, type Play, type YAction } from "@/lib/games/y/play";
import type { Slip } from "@/lib/games/y/review/assess";
import type { Option } from "@/lib/games/y/review/judgement";
import { yReviewMessages } from "@/lib/i18n/y-review";
import { AimPad, useAim } from "../board/AimPad";
import { Board } from "../board/Board";
import { sameCell } from "../board/geometry";
import { sceneOfPlay } from "../board/scene";
import { Heat, NAMED_MOVES, SlipMark } from "./Heat";
import styles from "./study.module.css";
import { GLYPHS, useWords } from "./useWords";

type Props = {
  play: Play;
  /** The move that led here, where it was one. */
  slip: Slip | undefined;
  /** Given while the heat map is on. It takes the place of the better move's mark. */
  heat: readonly Option[] | undefined;
  onMove(action: YAction): void;
};

/** So that the arrows step along the game, unless a keyboard has gone into the board's cells. */
function takeFocus({ currentTarget }: SyntheticEvent<HTMLElement>): void {
  currentTarget.focus({ preventScroll: true });
}

/** Either colour plays on it, as the rules give it the turn. */
export function StudyBoard({ play, slip, heat, onMove }: Props): ReactElement {
  const t = useMessages(yReviewMessages);
  const { size, turn } = play.position;
  const words = useWords(size);
  const scene = useMemo(() => sceneOfPlay(play), [play]);
  const { aim, onAim } = useAim(play);
  const place = (cell: Cell): void => onMove({ type: "place", ...cell });
  const better = slip && !heat && slip.better.type === "place" ? slip.better : null;

  function noteOf(cell: Cell): string | undefined {
    if (slip && sameCell(cell, scene.last)) return t.grades[slip.grade].toLowerCase();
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
          hand={play.outcome || awaitsRoll(play) ? null : turn}
          marked={better ? [better] : []}
          aiming={{ aim, onAim }}
          noteOf={noteOf}
          onPlace={place}
          overlay={
            <>
              {heat && <Heat options={heat} />}
              {slip && scene.last && <SlipMark cell={scene.last} glyph={GLYPHS[slip.grade]} />}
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
