import type { CSSProperties, ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SHIP_IDS, SHIPS, type ShipId } from "@/lib/games/fleet/ships";
import { chartTexts } from "@/lib/i18n/fleet";
import { times } from "../art/paint";
import { Silhouette } from "../art/Silhouette";
import styles from "./list.module.css";

type Props = { label: string; afloat: readonly ShipId[] };

export function FleetList({ label, afloat }: Props): ReactElement {
  const t = useMessages(chartTexts);
  return (
    <div className={styles.frame}>
      <ul aria-label={label} className={styles.list}>
        {SHIP_IDS.map((shipId) => {
          const { name, size, colour } = SHIPS[shipId];
          const sunk = !afloat.includes(shipId);
          const livery: CSSProperties = { color: colour, flexGrow: size + 3 };
          return (
            <li key={shipId} className={styles.ship} data-sunk={sunk} style={livery}>
              <span className={styles.picture}>
                <Silhouette shipId={shipId} />
              </span>
              <span className={styles.pips}>
                {times(size).map((pip) => (
                  <span key={pip} />
                ))}
              </span>
              <span className={styles.name}>{name}</span>
              <span className="sr-only">{sunk ? t.shipSunk(size) : t.shipAfloat(size)}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
