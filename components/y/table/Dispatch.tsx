import { ArrowLeftRight, RotateCcw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { playerName } from "@/components/room/playerName";
import { isOwnTurn, youIn } from "@/components/room/seated";
import type { GameScreenProps } from "@/components/room/session";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { rivalOf } from "@/lib/games/game";
import { indexOf, nameOf, type Cell } from "@/lib/games/y/board";
import { lastCell, type YAction } from "@/lib/games/y/play";
import type { YView } from "@/lib/games/y/schemas";
import { appMessages } from "@/lib/i18n/app";
import { boardTexts, tableTexts } from "@/lib/i18n/y";
import { StoneIcon } from "../art/Stone";
import { COLOUR_NAMES } from "../listing";
import type { Dressing } from "./dressing";
import { subjectOf } from "./subject";

type Props = GameScreenProps & {
  state: YView;
  dressing: Dressing | undefined;
  fresh: boolean;
  aim: Cell | null;
  hint: YAction | undefined;
  onSwap(): void;
};

/** Whose turn it is and what has just happened, for the eye and for a screen reader. */
export function Dispatch(props: Props): ReactElement {
  const { session, state, dressing, fresh, aim, hint, onSwap } = props;
  const locale = useLocale();
  const t = useMessages(tableTexts);
  const app = useMessages(appMessages);
  const colours = useMessages(COLOUR_NAMES);
  const { view, device, pending } = session;
  const { size, turn } = state.yen;
  const you = youIn(session);
  const mine = isOwnTurn(view);
  const offered = mine && state.canSwap;
  const last = lastCell(state.moves);

  function headline(): string {
    if (device?.retry) return t.stalled;
    if (turn === you) return t.yourTurn(colours[turn] ?? "");
    if (view.players[turn]?.kind !== "computer") return t.turnOf(playerName(view, turn));
    return session.replay ? t.computersTurn : t.thinking;
  }

  function detail(): ReactNode {
    if (device?.retry) return t.stalledHint;
    if (device?.hint?.thinking) return t.hinting;
    if (hint && !aim) return hint.type === "swap" ? t.hintSwap : t.hintAt(nameOf(size, hint));
    if (aim) {
      const closed = dressing?.scene.spots[indexOf(aim)]?.closed;
      const aimed = nameOf(size, aim);
      return closed ? `${aimed}: ${boardTexts[locale][closed]}.` : t.aimingAt(aimed);
    }
    if (dressing?.news) return dressing.news;
    if (!last) return state.yen.rules?.pieRule?.enabled && mine ? t.mayBeSwapped : t.goal;
    const cell = nameOf(size, last);
    if (offered) return t.swapOffer(cell);
    const mover = subjectOf(session, rivalOf(turn), locale);
    const { yours, theirs } = state.moves.at(-1)?.type === "swap" ? t.swapped : t.played;
    return mover === null ? yours(cell) : theirs(mover, cell);
  }

  return (
    <div
      className={`flex h-[4.25rem] shrink-0 items-center gap-2.5 rounded-xl border bg-paper px-2.5 shadow-card ${device?.retry ? "border-danger" : mine ? "border-brass" : "border-line"}`}
    >
      {!offered &&
        !device?.retry &&
        (dressing?.token?.(fresh) ?? <StoneIcon seat={turn} className="size-10" />)}
      <p role="status" className="min-w-0 flex-1">
        <b className="block truncate leading-tight">{headline()}</b>{" "}
        <span className="line-clamp-2 text-sm leading-tight text-ink-soft">{detail()}</span>
      </p>
      {!device?.retry && dressing?.tray}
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
