import { ArrowLeftRight, RotateCcw } from "lucide-react";
import type { ReactElement } from "react";
import { playerName } from "@/components/room/playerName";
import { isOwnTurn, youIn } from "@/components/room/seated";
import type { GameScreenProps } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { rivalOf, type Seat } from "@/lib/games/game";
import { nameOf, type Cell } from "@/lib/games/y/board";
import { lastCell, type YAction } from "@/lib/games/y/play";
import type { YView } from "@/lib/games/y/schemas";
import { appMessages } from "@/lib/i18n/app";
import { tableTexts } from "@/lib/i18n/y";
import { StoneIcon } from "../art/Stone";
import { COLOUR_NAMES } from "../listing";

type Props = GameScreenProps & {
  state: YView;
  aim: Cell | null;
  hint: YAction | undefined;
  onSwap(): void;
};

/** Whose turn it is and what has just happened, for the eye and for a screen reader. */
export function Dispatch({ session, state, aim, hint, onSwap }: Props): ReactElement {
  const t = useMessages(tableTexts);
  const app = useMessages(appMessages);
  const colours = useMessages(COLOUR_NAMES);
  const { view, device, pending } = session;
  const { size, turn } = state.yen;
  const you = youIn(session);
  const mine = isOwnTurn(view);
  const offered = mine && state.canSwap;
  const last = lastCell(state.moves);
  const isComputer = (seat: Seat): boolean => view.players[seat]?.kind === "computer";

  function headline(): string {
    if (device?.retry) return t.stalled;
    if (turn === you) return t.yourTurn(colours[turn] ?? "");
    return isComputer(turn) && !session.replay ? t.thinking : t.turnOf(playerName(view, turn));
  }

  function detail(): string {
    if (device?.retry) return t.stalledHint;
    if (device?.hint?.thinking) return t.hinting;
    if (hint && !aim) return hint.type === "swap" ? t.hintSwap : t.hintAt(nameOf(size, hint));
    if (aim) return t.aimingAt(nameOf(size, aim));
    if (!last) return state.yen.rules?.pieRule?.enabled && mine ? t.mayBeSwapped : t.goal;
    const cell = nameOf(size, last);
    if (offered) return t.swapOffer(cell);
    const mover = rivalOf(turn);
    const { yours, theirs } = state.moves.at(-1)?.type === "swap" ? t.swapped : t.played;
    if (mover === you) return yours(cell);
    return theirs(isComputer(mover) ? t.computer : playerName(view, mover), cell);
  }

  return (
    <div
      className={`flex h-[4.25rem] shrink-0 items-center gap-2.5 rounded-xl border bg-paper px-2.5 shadow-card ${device?.retry ? "border-danger" : mine ? "border-brass" : "border-line"}`}
    >
      {!offered && !device?.retry && <StoneIcon seat={turn} className="size-10" />}
      <p role="status" className="min-w-0 flex-1">
        <b className="block truncate leading-tight">{headline()}</b>{" "}
        <span className="line-clamp-2 text-sm leading-tight text-ink-soft">{detail()}</span>
      </p>
      {device?.retry ? (
        <Button size="small" className="min-h-11 shrink-0" onClick={device.retry}>
          <RotateCcw />
          {app.retry}
        </Button>
      ) : (
        offered && (
          <Button
            variant="primary"
            size="small"
            className="min-h-11 shrink-0"
            disabled={pending !== null}
            onClick={onSwap}
          >
            <ArrowLeftRight />
            {t.swap}
          </Button>
        )
      )}
    </div>
  );
}
