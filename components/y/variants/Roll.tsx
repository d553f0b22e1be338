import type { ReactElement } from "react";
import type { Variant } from "@/lib/games/y/variants";
import { Coin, Die } from "../art/chance";
import styles from "./roll.module.css";

type Props = { variant: Variant; roll: number; falling?: boolean; className: string };

export function Roll({ variant, roll, falling = false, className }: Props): ReactElement {
  const isCoin = variant === "coin";
  const fall = isCoin ? styles.flip : styles.tumble;
  return (
    <svg
      viewBox="-22 -21 44 44"
      aria-hidden
      data-roll={roll}
      className={`shrink-0 ${className} ${falling ? fall : ""}`}
    >
      {isCoin ? <Coin seat={roll} /> : <Die face={roll} />}
    </svg>
  );
}
