import { useState, type ReactElement } from "react";
import { PlayersBar } from "@/components/room/PlayersBar";
import { ResultPanel } from "@/components/room/ResultPanel";
import { isBot, playerName } from "@/components/room/seated";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import type { GameScreenProps, RoomSession } from "@/lib/client/session";
import { sameCell, type Cell } from "@/lib/games/fleet/placement";
import {
  fleetAction,
  type FleetAction,
  type FleetRules,
  type FleetView,
} from "@/lib/games/fleet/schemas";
import {
  hasFiredAt,
  hitsIn,
  provenWater,
  salvosIn,
  shotsDue,
  unshotCells,
} from "@/lib/games/fleet/shots";
import { battleMessages, chartMessages, salvoMessages } from "@/lib/i18n/fleet";
import { times } from "../art/paint";
import { cellName, watersOf, type Waters } from "../board/Chart";
import type { Gun, Salvo } from "../board/gun";
import { RulesInForce } from "../RulesInForce";
import styles from "./battle.module.css";
import { lastReport, useNews } from "./news";
import { Side } from "./Side";
import { StatusLine } from "./StatusLine";

type ResultProps = GameScreenProps & { near: Waters; far: Waters };

function Result({ session, near, far }: ResultProps): ReactElement {
  const t = useMessages(battleMessages);
  const percent = new Intl.NumberFormat(useLocale(), { style: "percent" });
  const { view } = session;

  function reason(): string | undefined {
    const winner = view.outcome?.winners[0];
    if (view.outcome?.reason !== "fleet-sunk" || winner === undefined) return undefined;
    if (view.seat === null) return t.sankAll;
    return winner === view.seat ? t.youSankAll : t.yoursSank;
  }

  const shooters = [
    { seat: near.seat, shots: far.shots },
    { seat: far.seat, shots: near.shots },
  ];
  const inSalvos = shooters.some(({ shots }) => salvosIn(shots) > 0);
  return (
    <div ref={adoptFocus} tabIndex={-1} className="outline-none">
      <ResultPanel session={session} reason={reason()}>
        {shooters.some(({ shots }) => shots.length > 0) && (
          <table className="w-full table-fixed text-center text-sm tabular-nums">
            <thead className="text-xs">
              <tr>
                <th scope="col" className={inSalvos ? "w-1/4" : "w-[30%]"}>
                  <span className="sr-only">{t.player}</span>
                </th>
                {[...(inSalvos ? [t.salvos] : []), t.shots, t.hits, t.accuracy].map((heading) => (
                  <th key={heading} scope="col" className="font-normal">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="font-bold">
              {shooters.map(({ seat, shots }) => {
                const hits = hitsIn(shots);
                return (
                  <tr key={seat} className="border-t border-current/15">
                    <th scope="row" className="py-0.5 text-left">
                      <Name bot={isBot(view.players[seat])}>
                        {seat === view.seat ? t.you : playerName(view, seat)}
                      </Name>
                    </th>
                    {inSalvos && <td>{salvosIn(shots)}</td>}
                    <td>{shots.length}</td>
                    <td>{hits}</td>
                    <td>{shots.length > 0 ? percent.format(hits / shots.length) : "—"}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </ResultPanel>
    </div>
  );
}

type FireButtonProps = { salvo: Salvo; className: string | undefined };

/** The button that fires a salvo. It uses `aria-disabled`, since `disabled` would lose the focus. */
function FireButton({ salvo: { aimed, due, fire }, className }: FireButtonProps): ReactElement {
  const t = useMessages(salvoMessages);
  return (
    <div className={className}>
      <Button
        variant={fire ? "primary" : "secondary"}
        size="small"
        aria-disabled={!fire}
        onClick={() => fire?.()}
        className="h-9 w-32 justify-between! aria-disabled:cursor-default aria-disabled:text-ink-soft aria-disabled:shadow-none"
      >
        {t.fire}
        <span aria-hidden className="flex gap-0.5">
          {times(due).map((ball) => (
            <span
              key={ball}
              className={`size-2.5 rounded-full border border-current ${ball < aimed.length ? "bg-current" : ""}`}
            />
          ))}
        </span>
      </Button>
      <p role="status" className="sr-only">
        {aimed.length > 0 && t.aimed(aimed.length, due, aimed.map(cellName).join(", "))}
        {fire && `. ${t.ready}`}
      </p>
    </div>
  );
}

/** The result waits this long, so that the last ship is seen to sink first. */
const LAST_SINKING_MS = 1500;

type Props = GameScreenProps & { state: FleetView; rules: FleetRules };

/** Both charts, from the first shot to the result. A spectator also sees them during placing. */
export function Battle({ session, state, rules }: Props): ReactElement {
  const t = useMessages(chartMessages);
  const { view } = session;
  const { near, far } = watersOf(state, view.seat);
  const shooter = view.phase === "battle" ? view.toAct[0] : undefined;
  const news = useNews({ near, far, shooter }, rules);
  const gun = useGun(session, state, rules);
  const sunk = view.outcome?.reason === "fleet-sunk";
  const over = useTrueFor(sunk, LAST_SINKING_MS) || (view.outcome !== null && !sunk);
  const watching = view.seat === null;

  function titlesOf({ seat }: Waters): { title: string; shortTitle?: string } {
    if (!watching) return { title: seat === view.seat ? t.yourFleet : t.rivalFleet };
    const name = playerName(view, seat);
    const title = view.players[seat]?.kind === "computer" ? t.computersFleet : t.fleetOf(name);
    return over ? { title, shortTitle: name } : { title };
  }

  return (
    <div
      className={styles.battle}
      data-layout={over ? "result" : watching ? "watch" : "play"}
      data-salvo={rules.salvo}
    >
      <div className={styles.head}>
        {over ? (
          <Result session={session} near={near} far={far} />
        ) : (
          <PlayersBar session={session} />
        )}
      </div>
      <StatusLine
        view={view}
        news={news}
        salvo={gun?.salvo ?? null}
        latest={news.at(-1) ?? lastReport({ near, far, shooter }, rules)}
        className={styles.status}
      />
      <Side
        area="far"
        {...titlesOf(far)}
        waters={far}
        rules={rules}
        underFire={shooter === near.seat}
        unplaced={view.outcome !== null && !state.placed[far.seat]}
        news={news}
        gun={gun}
      />
      {gun?.salvo && <FireButton salvo={gun.salvo} className={styles.trigger} />}
      <Side
        area="near"
        {...titlesOf(near)}
        waters={near}
        rules={rules}
        underFire={shooter === far.seat}
        unplaced={view.outcome !== null && !state.placed[near.seat]}
        news={news}
      />
      <RulesInForce session={session} className={styles.rules} />
    </div>
  );
}

function targetsOf(action: FleetAction | undefined): Cell[] {
  if (action?.type === "salvo") return action.cells;
  return action?.type === "shoot" ? [action.cell] : [];
}

/** The viewer's gun, or null for a spectator or a finished match. A failed salvo stays aimed. */
function useGun(
  { view, pending, send }: RoomSession,
  state: FleetView,
  rules: FleetRules,
): Gun | null {
  const turn = `${view.matchId} ${view.step}`;
  const [draft, setDraft] = useState<{ turn: string; aimed: Cell[] }>({ turn, aimed: [] });
  if (view.seat === null || view.outcome) return null;

  const act = (action: FleetAction): void => void send({ type: "act", action });
  const awaited = pending?.type === "act" ? fleetAction.safeParse(pending.action).data : undefined;
  const sent = targetsOf(awaited).filter((cell) => !hasFiredAt(state.shotsFired, cell));
  const armed = view.toAct.includes(view.seat) && pending === null;
  if (!rules.salvo)
    return { armed, sent, press: (cell) => act({ type: "shoot", cell }), salvo: null };

  const { due, spare } = salvoPlan(state, rules);
  const aimed = draft.turn === turn ? draft.aimed : [];
  const fire = (): void => act({ type: "salvo", cells: [...aimed, ...spare] });
  return {
    armed,
    sent,
    press: (cell) => setDraft({ turn, aimed: toggled(aimed, cell, due) }),
    salvo: { aimed, due, fire: armed && aimed.length === due ? fire : null },
  };
}

/** Adds a square to the salvo, or removes it. If the salvo is full, its oldest square is dropped. */
export function toggled(aimed: readonly Cell[], cell: Cell, due: number): Cell[] {
  const others = aimed.filter((each) => !sameCell(each, cell));
  return others.length < aimed.length ? others : [...aimed, cell].slice(-due);
}

/**
 * `due` is how many shots of the next salvo the player aims. Squares that are proved empty cannot
 * be chosen, so when too few others are left, the `spare` shots are sent there automatically.
 */
export function salvoPlan(
  { shotsFired, shotsReceived }: FleetView,
  rules: FleetRules,
): { due: number; spare: Cell[] } {
  const size = shotsDue(shotsFired, shotsReceived, rules);
  const empty = provenWater(shotsFired, rules);
  const due = Math.min(size, unshotCells(shotsFired).length - empty.length);
  return { due, spare: empty.slice(0, size - due) };
}
