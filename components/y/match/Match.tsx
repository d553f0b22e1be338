import {
  Download,
  Lightbulb,
  SlidersHorizontal,
  Undo2,
  Upload,
  type LucideIcon,
} from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, useEffect, useMemo, useState, type ReactElement } from "react";
import { PlayersBar, RoomRulesChips } from "@/components/room/PlayersBar";
import { ResultPanel } from "@/components/room/ResultPanel";
import { isOwnTurn } from "@/components/room/seated";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { playSound, type SoundRecipe } from "@/lib/client/sound";
import type { Cell } from "@/lib/games/y/board";
import { boardOf } from "@/lib/games/y/layout";
import { lastCell, type YAction } from "@/lib/games/y/play";
import { yAction, type YView } from "@/lib/games/y/schemas";
import { yMatchMessages } from "@/lib/i18n/y";
import { COLOUR_NAMES } from "..";
import { StoneIcon } from "../art/Stone";
import { AimPad, useAim } from "../board/AimPad";
import { Board } from "../board/Board";
import { sceneOf } from "../board/scene";
import { BoardChips } from "../BoardChips";
import { chosenRules } from "../chosenRules";
import { parts } from "../lazyParts";
import { Legend } from "../Legend";
import { JOIN, PLACE, SWAP } from "../sounds";
import styles from "./match.module.css";
import { MoveList } from "./MoveList";
import { StatusLine, type VariantParts } from "./StatusLine";

const NewGame = dynamic(async () => (await import("@/components/room/NewGame")).NewGame);
const ExportDialog = dynamic(async () => (await import("../notation/ExportDialog")).ExportDialog);
const ImportDialog = dynamic(async () => (await import("../notation/ImportDialog")).ImportDialog);

type ToolProps = { Icon: LucideIcon; label: string; onPress: (() => void) | null | undefined };

/** A toolbar button. It uses `aria-disabled`, because `disabled` would lose the focus after the last undo. */
function Tool({ Icon, label, onPress }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={!onPress}
      onClick={() => onPress?.()}
      className="flex h-12 flex-auto flex-col items-center justify-center gap-0.5 rounded-xl px-1 text-xs leading-none font-bold whitespace-nowrap select-none only:flex-row only:gap-2 only:text-sm hover:bg-current/10 aria-disabled:cursor-default aria-disabled:opacity-40 aria-disabled:hover:bg-transparent [@media(height<41rem)]:only:h-10"
    >
      <Icon className="size-5" />
      {label}
    </button>
  );
}

type ToolbarProps = GameScreenProps & { state: YView; className: string | undefined };

function Toolbar({ session, state, className }: ToolbarProps): ReactElement {
  const { view, device, replay } = session;
  const t = useMessages(yMatchMessages);
  const [open, setOpen] = useState<"new" | "import" | "export" | null>(null);
  // The import's text is kept here, so that a stray tap outside the dialog does not lose it.
  const [typed, setTyped] = useState("");
  const close = (): void => setOpen(null);
  return (
    <div className={className}>
      <div className="flex rounded-xl border border-line bg-paper shadow-card">
        {device && <Tool Icon={Undo2} label={t.undo} onPress={device.undo} />}
        {device && !device.shared && (
          <Tool Icon={Lightbulb} label={t.hint} onPress={device.hint?.ask} />
        )}
        {device && (
          <Tool Icon={SlidersHorizontal} label={t.newGame} onPress={() => setOpen("new")} />
        )}
        {device && <Tool Icon={Upload} label={t.import} onPress={() => setOpen("import")} />}
        <Tool Icon={Download} label={t.export} onPress={() => setOpen("export")} />
      </div>
      <Suspense>
        {device && open === "new" && (
          <NewGame parts={parts} gameId={view.game} device={device} onClose={close} />
        )}
        {device && open === "import" && (
          <ImportDialog device={device} typed={typed} onType={setTyped} onClose={close} />
        )}
        {open === "export" && (
          <ExportDialog view={replay?.end ?? view} yen={state.yen} onClose={close} />
        )}
      </Suspense>
    </div>
  );
}

type Props = GameScreenProps & { state: YView; variantParts?: VariantParts };

export function Match({ session, state, variantParts }: Props): ReactElement {
  const t = useMessages(yMatchMessages);
  const colours = useMessages(COLOUR_NAMES);
  const { view, pending, device } = session;
  const variantScene = variantParts?.scene;
  const scene = useMemo(
    () => variantScene ?? sceneOf(boardOf(state.yen), lastCell(state.moves)),
    [variantScene, state],
  );
  const fresh = useFreshMove(state.moves, scene.winner !== null, variantParts?.sound);
  const placing = isOwnTurn(view) && pending === null ? view.seat : null;

  const { aim: aimed, onAim } = useAim(view.step);
  const aim = placing === null ? null : aimed;

  const act = (action: YAction): void => void session.send({ type: "act", action });
  const place = (cell: Cell): void => act({ type: "place", ...cell });
  const sending = pending?.type === "act" ? yAction.safeParse(pending.action).data : undefined;
  const sentTo = sending?.type === "swap" ? scene.last : sending;
  const hint = yAction.safeParse(device?.hint?.action).data;
  const winner = colours.find((_, seat) => view.outcome?.winners.includes(seat));

  return (
    <div className={styles.match}>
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
          placing={placing}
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
          <div ref={adoptFocus} tabIndex={-1} className="outline-none">
            <ResultPanel
              session={session}
              reason={variantParts?.ending ?? (winner && t.joined(winner))}
            />
          </div>
        ) : (
          <>
            <StatusLine
              session={session}
              state={state}
              variantParts={variantParts}
              fresh={fresh}
              aim={aim}
              hint={hint}
              onSwap={() => act({ type: "swap" })}
            />
            {aim ? (
              <AimPad scene={scene} aim={aim} onAim={onAim} onPlace={place} />
            ) : (
              <div className="flex min-h-11 flex-wrap content-center items-center justify-center gap-x-1.5 gap-y-1">
                {variantParts?.terms ?? (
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
        <MoveList state={state}>{variantParts?.turns}</MoveList>
        {!view.outcome && <Legend more={variantParts?.legend} className="text-sm text-ink-soft" />}
      </div>
      <Toolbar session={session} state={state} className={styles.tools} />
    </div>
  );
}

/**
 * Plays the sound of each move that is made while this screen is open, and says whether the last
 * move was one. A move that was there on arrival, or that an undo uncovers, does not count.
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
