import type { ReactNode } from "react";
import { create } from "zustand";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { rollMessages } from "@/lib/i18n/presenter";
import { Face } from "../Face";
import { doublesAmong, losesWork, pupilsIn, type Pupil } from "./roll";
import { partyOf } from "./scene";

/** The newcomers whom the presenter has said to be someone else. It outlasts a change of screen. */
const useDifferent = create<Record<string, true>>(() => ({}));

/** Asks whether "Ana 2" is Ana on another phone. Nothing happens unless the presenter says so. */
export function SamePupil({ session }: GameScreenProps): ReactNode {
  const t = useMessages(rollMessages);
  const { view, send, pending } = session;
  const answered = useDifferent();
  const state = partyOf(view);
  const keyOf = ({ face }: Pupil): string => `${view.code} ${face}`;
  // Homework has no start to be late for, so anyone counts until they have finished.
  const isLate = ({ seat }: Pupil): boolean =>
    state?.progress
      ? (state.progress[seat] ?? 0) < Number(view.rules.rounds)
      : state?.standings[seat]?.late === true;

  const double = doublesAmong(pupilsIn(view), isLate).findLast(
    (each) => !answered[keyOf(each.newcomer)] && !losesWork(each, state),
  );
  if (!double || view.outcome) return null;
  const { newcomer, old } = double;
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 rounded-xl border-2 border-brass bg-paper px-3 py-1.5">
      <Face number={old.face} className="size-8" />
      <p role="status" className="min-w-0 flex-[1_1_12rem] font-bold wrap-anywhere">
        {t.samePupil(`\u2068${newcomer.name}\u2069`, `\u2068${old.name}\u2069`)}
      </p>
      <Button
        size="small"
        variant="primary"
        disabled={pending !== null}
        onClick={() => void send({ type: "assign", seat: newcomer.seat, to: old.seat })}
      >
        {t.samePupilYes}
      </Button>
      <Button size="small" onClick={() => useDifferent.setState({ [keyOf(newcomer)]: true })}>
        {t.samePupilNo}
      </Button>
    </div>
  );
}
