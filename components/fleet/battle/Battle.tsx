import type { ReactElement } from "react";
import { playerName } from "@/components/room/playerName";
import { PlayersBar } from "@/components/room/PlayersBar";
import type { GameScreenProps } from "@/components/room/session";
import { useMessages } from "@/hooks/useMessages";
import { useSettled } from "@/hooks/useSettled";
import type { FleetRules, FleetView } from "@/lib/games/fleet/schemas";
import { chartTexts } from "@/lib/i18n/fleet";
import { watersOf, type Waters } from "../board/waters";
import { RulesInForce } from "../RulesInForce";
import styles from "./battle.module.css";
import { Dispatch } from "./Dispatch";
import { lastReport } from "./news";
import { Result } from "./Result";
import { Side } from "./Side";
import { Trigger } from "./Trigger";
import { useGun } from "./useGun";
import { useNews } from "./useNews";

/** The last ship goes down on the chart where it was hit, before the result takes its place. */
const LAST_SINKING_MS = 1500;

type Props = GameScreenProps & { state: FleetView; rules: FleetRules };

/** Both charts, from the first shot to the result. A spectator has them from the start. */
export function Battle({ session, state, rules }: Props): ReactElement {
  const t = useMessages(chartTexts);
  const { view } = session;
  const { near, far } = watersOf(state, view.seat);
  const shooter = view.phase === "battle" ? view.toAct[0] : undefined;
  const news = useNews({ near, far, shooter }, rules);
  const gun = useGun(session, state, rules);
  const sunk = view.outcome?.reason === "fleet-sunk";
  const over = useSettled(sunk, LAST_SINKING_MS) || (view.outcome !== null && !sunk);
  const watching = view.seat === null;

  function titlesOf({ seat }: Waters): { title: string; shortTitle?: string } {
    if (!watching) return { title: seat === view.seat ? t.yourFleet : t.rivalFleet };
    const name = playerName(view, seat);
    const title = view.players[seat]?.kind === "computer" ? t.computersFleet : t.fleetOf(name);
    return over ? { title, shortTitle: name } : { title };
  }

  return (
    <div
      className={styles.table}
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
      <Dispatch
        view={view}
        news={news}
        salvo={gun?.salvo ?? null}
        latest={news.at(-1) ?? lastReport({ near, far, shooter }, rules)}
        className={styles.dispatch}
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
      {gun?.salvo && <Trigger salvo={gun.salvo} className={styles.trigger} />}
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
