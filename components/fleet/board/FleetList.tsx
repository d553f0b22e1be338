import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SHIP_IDS, SHIPS, type ShipId } from "@/lib/games/fleet/placement";
import { chartMessages } from "@/lib/i18n/fleet";
import { Breach } from "../art/marks";
import { FIRE, times } from "../art/paint";
import { Silhouette } from "../art/Silhouette";
import styles from "./list.module.css";

type Props = { label: string; afloat: readonly ShipId[] };

export function FleetList({ label, afloat }: Props): ReactElement {
  const t = useMessages(chartMessages);
  return (
    <div className={styles.frame}>
      <ul aria-label={label} className={styles.list}>
        {SHIP_IDS.map((shipId) => {
          const { name, size, colour } = SHIPS[shipId];
          const sunk = !afloat.includes(shipId);
          const livery = { color: colour, "--size": size };
          return (
            <li key={shipId} className={styles.ship} data-sunk={sunk} style={livery}>
              <span className={styles.picture}>
                <Silhouette shipId={shipId} className={styles.hull} />
                {sunk && (
                  <svg viewBox="-16 -18 32 32" aria-hidden>
                    <Breach colour={FIRE} />
                  </svg>
                )}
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
