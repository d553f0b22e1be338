import { useMemo, useState, type ReactElement } from "react";
import { PlayersBar } from "@/components/room/PlayersBar";
import { RoomRulesChips } from "@/components/room/RoomRulesChips";
import { isOwnTurn } from "@/components/room/seated";
import type { GameScreenProps } from "@/components/room/session";
import { boardOf } from "@/lib/games/y";
import type { Cell } from "@/lib/games/y/board";
import { lastCell, type YAction } from "@/lib/games/y/play";
import { yAction, yView } from "@/lib/games/y/schemas";
import { StoneIcon } from "./art/Stone";
import { Board } from "./board/Board";
import { sameCell } from "./board/geometry";
import { isFree, sceneOf } from "./board/scene";
import { Legend } from "./Legend";
import RulesChips from "./RulesChips";
import { AimPad } from "./table/AimPad";
import { Dispatch } from "./table/Dispatch";
import { MoveList } from "./table/MoveList";
import { Result } from "./table/Result";
import styles from "./table/table.module.css";
import { Toolbar } from "./table/Toolbar";
import { useFreshMove } from "./table/useFreshMove";

export default function Screen({ session }: GameScreenProps): ReactElement {
  const { view, pending, device } = session;
  const state = useMemo(() => yView.parse(view.state), [view.state]);
  const scene = useMemo(() => sceneOf(boardOf(state.yen), lastCell(state.moves)), [state]);
  const fresh = useFreshMove(state.moves, scene.winner !== null);
  const hand = isOwnTurn(view) && pending === null ? view.seat : null;

  const [aimed, setAimed] = useState<{ step: string; cell: Cell } | null>(null);
  if (aimed && aimed.step !== view.step) setAimed(null);
  const aim = hand === null ? null : (aimed?.cell ?? null);
  const onAim = (cell: Cell | null): void => {
    if (!sameCell(cell, aim)) setAimed(cell && { step: view.step, cell });
  };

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
          <Result session={session} />
        ) : (
          <>
            <Dispatch
              session={session}
              state={state}
              aim={aim}
              hint={hint}
              onSwap={() => act({ type: "swap" })}
            />
            {aim ? (
              <AimPad
                size={scene.size}
                aim={aim}
                free={isFree(scene, aim)}
                onAim={onAim}
                onPlace={place}
              />
            ) : (
              <div className="flex h-11 items-center justify-center gap-1.5">
                <RulesChips rules={view.rules} underWay />
                <RoomRulesChips session={session} />
              </div>
            )}
          </>
        )}
      </div>
      <div className={styles.notes}>
        <MoveList state={state} />
        {!view.outcome && <Legend className="text-sm text-ink-soft" />}
      </div>
      <Toolbar session={session} state={state} className={styles.tools} />
    </div>
  );
}
