import { lazy, Suspense, type ComponentType, type ReactElement } from "react";
import { PlayersBar } from "@/components/room/PlayersBar";
import { ResultPanel } from "@/components/room/ResultPanel";
import { isBot, playerName } from "@/components/room/seated";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useTrueFor } from "@/hooks/useTrueFor";
import type { GameScreenProps } from "@/lib/client/session";
import type { FleetRules, FleetView } from "@/lib/games/fleet/schemas";
import { hitsIn, salvosIn, shipsAfloat } from "@/lib/games/fleet/shots";
import { rivalOf } from "@/lib/games/game";
import { battleMessages, chartMessages, salvoMessages } from "@/lib/i18n/fleet";
import { times } from "../art/paint";
import { cellName, Chart, Plot, squaresOf, watersOf, type Waters } from "../board/Chart";
import { FleetList } from "../board/FleetList";
import { SquareGrid, SquareTable } from "../board/SquareGrid";
import { RulesInForce } from "../RulesInForce";
import styles from "./battle.module.css";
import type { ImpactProps } from "./Impact";
import { lastReport, useNews, type Report } from "./news";
import { StatusLine } from "./StatusLine";
import { useGun, type Gun, type Salvo } from "./useGun";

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

  function propsOf(waters: Waters): Omit<SideProps, "area"> {
    const underFire = shooter === rivalOf(waters.seat);
    const unplaced = view.outcome !== null && !state.placed[waters.seat];
    return { ...titlesOf(waters), waters, rules, news, underFire, unplaced };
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
      <Side area="far" {...propsOf(far)} gun={gun} />
      {gun?.salvo && <FireButton salvo={gun.salvo} className={styles.trigger} />}
      <Side area="near" {...propsOf(near)} />
      <RulesInForce session={session} className={styles.rules} />
    </div>
  );
}

/** The animation is loaded lazily, and the game works without it if it fails to load. */
const Impact = lazy<ComponentType<ImpactProps>>(() =>
  import("./Impact").catch(() => ({ default: () => null })),
);

type SideProps = {
  area: "near" | "far";
  title: string;
  /** The visible title, when the charts are side by side and `title` is too long. */
  shortTitle?: string;
  waters: Waters;
  rules: FleetRules;
  underFire: boolean;
  /** The match ended before this fleet was placed. */
  unplaced: boolean;
  news: readonly Report[];
  gun?: Gun | null;
};

/** One seat's chart, with its title and its list of ships. */
function Side({
  area,
  title,
  shortTitle = title,
  waters,
  rules,
  underFire,
  unplaced,
  news,
  gun,
}: SideProps): ReactElement {
  const t = useMessages(chartMessages);
  const squares = squaresOf(waters, rules);
  const afloat = shipsAfloat(waters.shots);
  const landed = news.findLast(({ shooter }) => shooter !== waters.seat);
  return (
    <div className={styles[area]}>
      <div className={styles.title}>
        <h2 className="truncate font-display font-bold">{shortTitle}</h2>
        {!unplaced && <p className="shrink-0 font-bold text-ink-soft">{t.afloat(afloat.length)}</p>}
      </div>
      <div className={styles.chart}>
        <Chart lit={underFire}>
          <Plot ships={waters.ships} squares={squares} />
          {gun ? (
            <SquareGrid label={title} squares={squares} gun={gun} />
          ) : (
            <SquareTable label={title} squares={squares} />
          )}
          <Suspense>
            <Impact landed={landed} />
          </Suspense>
        </Chart>
      </div>
      <div className={styles.fleet}>
        <FleetList label={title} afloat={afloat} />
      </div>
    </div>
  );
}
