import { useEffect, useMemo, useState, type ReactElement } from "react";
import { PlayersBar, RoomRulesChips } from "@/components/room/PlayersBar";
import { ResultPanel } from "@/components/room/ResultPanel";
import { isOwnTurn } from "@/components/room/seated";
import type { GameScreenProps } from "@/lib/client/session";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { playSound, type SoundRecipe } from "@/lib/client/sound";
import type { Cell } from "@/lib/games/y/board";
import { boardOf } from "@/lib/games/y/layout";
import { lastCell, type YAction } from "@/lib/games/y/play";
import { yAction, type YView } from "@/lib/games/y/schemas";
import { yMatchMessages } from "@/lib/i18n/y";
import { StoneIcon } from "../art/Stone";
import { AimPad, useAim } from "../board/AimPad";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import { BoardChips } from "../BoardChips";
import { chosenRules } from "../chosenRules";
import { Legend } from "../Legend";
import { COLOUR_NAMES } from "../listing";
import { JOIN, PLACE, SWAP } from "../sounds";
import styles from "../table/table.module.css";
import { Dispatch, type Dressing } from "./Dispatch";
import { MoveList } from "./MoveList";
import { Toolbar } from "./Toolbar";

type Props = GameScreenProps & { state: YView; dressing?: Dressing };

export function Match({ session, state, dressing }: Props): ReactElement {
  const { view, pending, device } = session;
  const dressed = dressing?.scene;
  const scene = useMemo(
    () => dressed ?? sceneOf(boardOf(state.yen), lastCell(state.moves)),
    [dressed, state],
  );
  const fresh = useFreshMove(state.moves, scene.winner !== null, dressing?.sound);
  const hand = isOwnTurn(view) && pending === null ? view.seat : null;

  const { aim: aimed, onAim } = useAim(view.step);
  const aim = hand === null ? null : aimed;

  const act = (action: YAction): void => void session.send({ type: "act", action });
  const place = (cell: Cell): void => act({ type: "place", ...cell });
  const sending = pending?.type === "act" ? yAction.safeParse(pending.action).data : undefined;
  const sentTo = sending?.type === "swap" ? scene.last : sending;
  const hint = yAction.safeParse(device?.hint?.action).data;

  return (
    <div className={styles.table}>
      <div className={styles.players}>
        <PlayersBar
          session={session}
          pieceOf={(seat) => <StoneIcon seat={seat} className="size-7" />}
        />
      </div>
      <div className={styles.board}>
        <Board
          scene={scene}
          fresh={fresh}
          hand={hand}
          marked={hint?.type === "place" ? [hint] : []}
          sent={
            sentTo && view.seat !== null && isOwnTurn(view)
              ? { cell: sentTo, seat: view.seat }
              : null
          }
          aiming={session.replay ? undefined : { aim, onAim }}
          onPlace={place}
        />
      </div>
      <div className={styles.news}>
        {view.outcome ? (
          <Result session={session} ending={dressing?.ending} />
        ) : (
          <>
            <Dispatch
              session={session}
              state={state}
              dressing={dressing}
              fresh={fresh}
              aim={aim}
              hint={hint}
              onSwap={() => act({ type: "swap" })}
            />
            {aim ? (
              <AimPad scene={scene} aim={aim} onAim={onAim} onPlace={place} />
            ) : (
              <div className="flex min-h-11 flex-wrap content-center items-center justify-center gap-x-1.5 gap-y-1">
                {dressing?.terms ?? (
                  <>
                    <BoardChips rules={chosenRules(view.rules)} />
                    <RoomRulesChips session={session} />
                  </>
                )}
              </div>
            )}
          </>
        )}
      </div>
      <div className={styles.notes}>
        <MoveList state={state}>{dressing?.turns}</MoveList>
        {!view.outcome && <Legend more={dressing?.legend} className="text-sm text-ink-soft" />}
      </div>
      <Toolbar session={session} state={state} className={styles.tools} />
    </div>
  );
}

function Result({
  session,
  ending,
}: GameScreenProps & { ending: string | undefined }): ReactElement {
  const t = useMessages(yMatchMessages);
  const colours = useMessages(COLOUR_NAMES);
  const winner = colours.find((_, seat) => session.view.outcome?.winners.includes(seat));
  return (
    <div ref={adoptFocus} tabIndex={-1} className="outline-none">
      <ResultPanel session={session} reason={ending ?? (winner && t.joined(winner))} />
    </div>
  );
}

/**
 * Whether the last move was made while this screen was open, and its sound. One that was already
 * there, or that an undo has uncovered, is no news.
 */
function useFreshMove(moves: readonly YAction[], won: boolean, special?: SoundRecipe): boolean {
  const [seen, setSeen] = useState<{ count: number; sound: SoundRecipe | null }>({
    count: moves.length,
    sound: null,
  });
  if (moves.length !== seen.count) {
    const sound = special ?? (won ? JOIN : moves.at(-1)?.type === "swap" ? SWAP : PLACE);
    setSeen({ count: moves.length, sound: moves.length > seen.count ? sound : null });
  }

  useEffect(() => {
    if (seen.sound) playSound(seen.sound);
  }, [seen]);

  return seen.sound !== null;
}
