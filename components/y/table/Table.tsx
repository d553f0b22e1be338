import { useMemo, type ReactElement } from "react";
import { PlayersBar } from "@/components/room/PlayersBar";
import { RoomRulesChips } from "@/components/room/RoomRulesChips";
import { isOwnTurn } from "@/components/room/seated";
import type { GameScreenProps } from "@/components/room/session";
import type { Cell } from "@/lib/games/y/board";
import { boardOf } from "@/lib/games/y/layout";
import { lastCell, type YAction } from "@/lib/games/y/play";
import { yAction, type YView } from "@/lib/games/y/schemas";
import { StoneIcon } from "../art/Stone";
import { AimPad } from "../board/AimPad";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import { useAim } from "../board/useAim";
import { BoardChips } from "../BoardChips";
import { chosenRules } from "../chosenRules";
import { Legend } from "../Legend";
import { Dispatch } from "./Dispatch";
import type { Dressing } from "./dressing";
import { MoveList } from "./MoveList";
import { Result } from "./Result";
import styles from "./table.module.css";
import { Toolbar } from "./Toolbar";
import { useFreshMove } from "./useFreshMove";

type Props = GameScreenProps & { state: YView; dressing?: Dressing };

export function Table({ session, state, dressing }: Props): ReactElement {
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
