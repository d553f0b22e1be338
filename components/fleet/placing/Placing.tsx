import { Anchor, Dices, SlidersHorizontal } from "lucide-react";
import dynamic from "next/dynamic";
import { Suspense, useState, type ReactElement, type ReactNode } from "react";
import { PlayersBar } from "@/components/room/PlayersBar";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import type { GameScreenProps } from "@/lib/client/session";
import { SHIP_IDS } from "@/lib/games/fleet/placement";
import type { FleetAction, FleetRules, FleetView } from "@/lib/games/fleet/schemas";
import { chartMessages, placingMessages } from "@/lib/i18n/fleet";
import { roomMessages } from "@/lib/i18n/room";
import { Chart, Plot } from "../board/Chart";
import { FleetList } from "../board/FleetList";
import { parts } from "../lazyParts";
import { RulesInForce } from "../RulesInForce";
import { DraftShips } from "./DraftShips";
import styles from "./placing.module.css";
import { useDraft } from "./useDraft";

type Props = GameScreenProps & { state: FleetView; rules: FleetRules };

export function Placing({ session, state, rules }: Props): ReactElement {
  const t = useMessages(placingMessages);
  const { yourFleet } = useMessages(chartMessages);
  const draft = useDraft(session.view.matchId ?? "", rules);
  const placed = state.fleet.length > 0;
  const locked = placed || session.pending !== null;
  const note = placed ? { text: t.waiting, refused: false } : draft.note;

  function confirm(): void {
    const action: FleetAction = { type: "place", placements: draft.fleet };
    void session.send({ type: "act", action });
  }

  return (
    <div className={styles.placing}>
      <div className={styles.players}>
        <PlayersBar session={session} />
      </div>
      <div className={styles.heading}>
        <h2 ref={adoptFocus} tabIndex={-1} className="font-display font-bold outline-none">
          {placed ? t.placed : t.title}
        </h2>
        <p role="status" className={note?.refused ? "font-bold text-danger" : "text-ink-soft"}>
          {note?.text ?? t.hint}
        </p>
      </div>
      <div role="group" aria-label={yourFleet} className={styles.chart}>
        <Chart>
          {locked ? (
            <Plot ships={placed ? state.fleet : draft.fleet} squares={[]} />
          ) : (
            <DraftShips draft={draft} rules={rules} />
          )}
        </Chart>
      </div>
      <div className={styles.fleet}>
        <FleetList label={yourFleet} afloat={SHIP_IDS} />
      </div>
      <div className={styles.buttons}>
        <Button disabled={locked} onClick={draft.shuffle}>
          <Dices /> {t.random}
        </Button>
        <Button variant="primary" disabled={locked} onClick={confirm}>
          <Anchor /> {t.ready}
        </Button>
      </div>
      <div className={styles.rules}>
        <RulesInForce session={session} className="justify-center" />
        <NextGame session={session} />
      </div>
      <p className={`${styles.keys} ${placed ? "invisible" : ""}`}>{t.keys}</p>
    </div>
  );
}

const NewGame = dynamic(async () => (await import("@/components/room/NewGame")).NewGame);

/** Opens the choice of level and rules, for a game on the device. An online room has none. */
function NextGame({ session: { view, device } }: GameScreenProps): ReactNode {
  const t = useMessages(roomMessages);
  const [open, setOpen] = useState(false);
  if (!device) return null;
  return (
    <>
      <button
        type="button"
        className="flex min-h-6 items-center gap-1 rounded-md text-xs font-bold text-brass-ink underline underline-offset-2 md:text-sm"
        onClick={() => setOpen(true)}
      >
        <SlidersHorizontal className="size-3.5" />
        {t.levelAndRules}
      </button>
      <Suspense>
        {open && (
          <NewGame
            parts={parts}
            gameId={view.game}
            device={device}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
