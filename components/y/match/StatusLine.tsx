import { ArrowLeftRight, RotateCcw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { isOwnTurn, playerName, youIn } from "@/components/room/seated";
import { Button } from "@/components/ui/Button";
import { useLocale, useMessages } from "@/hooks/useMessages";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import type { SoundRecipe } from "@/lib/client/sound";
import { rivalOf, type Locale, type Seat } from "@/lib/games/game";
import { indexOf, nameOf, type Cell } from "@/lib/games/y/board";
import { lastCell, type YAction } from "@/lib/games/y/play";
import type { YView } from "@/lib/games/y/schemas";
import { appMessages } from "@/lib/i18n/app";
import { yBoardMessages, yMatchMessages } from "@/lib/i18n/y";
import { StoneIcon } from "../art/Stone";
import type { Scene } from "../board/scene";
import type { Sample } from "../Legend";
import { COLOUR_NAMES } from "..";

/** The parts of the match screen that a variant replaces. One that is undefined stays as in the classic game. */
export type VariantParts = {
  readonly scene: Scene;
  /** The variant's name and rule, with the other rules in force. */
  readonly terms: ReactNode;
  readonly legend: readonly Sample[];
  /** What has just happened, and what this turn holds. */
  readonly news: ReactNode;
  /** The coin or the die, which is seen to fall if the last move is `fresh`. */
  readonly token: ((fresh: boolean) => ReactNode) | undefined;
  /** The stones that this turn has left. */
  readonly tray: ReactNode;
  readonly turns: ReactNode;
  readonly ending: string | undefined;
  /** The sound of the last move. */
  readonly sound: SoundRecipe | undefined;
};

type Props = GameScreenProps & {
  state: YView;
  variantParts: VariantParts | undefined;
  fresh: boolean;
  aim: Cell | null;
  hint: YAction | undefined;
  onSwap(): void;
};

/** Says whose turn it is and what has just happened. It is a live region, so a screen reader announces it. */
export function StatusLine(props: Props): ReactElement {
  const { session, state, variantParts, fresh, aim, hint, onSwap } = props;
  const locale = useLocale();
  const t = useMessages(yMatchMessages);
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
      const closed = variantParts?.scene.spots[indexOf(aim)]?.closed;
      const aimed = nameOf(size, aim);
      return closed ? `${aimed}: ${yBoardMessages[locale][closed]}.` : t.aimingAt(aimed);
    }
    if (variantParts?.news) return variantParts.news;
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
        (variantParts?.token?.(fresh) ?? <StoneIcon seat={turn} className="size-10" />)}
      <p role="status" className="min-w-0 flex-1">
        <b className="block truncate leading-tight">{headline()}</b>{" "}
        <span className="line-clamp-2 text-sm leading-tight text-ink-soft">{detail()}</span>
      </p>
      {!device?.retry && variantParts?.tray}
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

/** A seat's name as the subject of a sentence, or null if the sentence should say "you". */
export function subjectOf(session: RoomSession, seat: Seat, locale: Locale): string | null {
  const { view } = session;
  if (seat === youIn(session)) return null;
  const isComputer = view.players[seat]?.kind === "computer";
  return isComputer ? yMatchMessages[locale].computer : playerName(view, seat);
}
