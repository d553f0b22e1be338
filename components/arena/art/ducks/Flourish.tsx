import type { ReactElement } from "react";
import { MINT, mix, WHITE, YOLK } from "../paint";
import type { Posed } from "./character";

const STAR = "l1.5 3.5 3.5 1.5-3.5 1.5-1.5 3.5-1.5-3.5-3.5-1.5 3.5-1.5Z";
const DROP = "q2-6 6-6c4 1 2 6-6 6Z";

/** What flies around a head: sweat after a blow, and stars after the last one. */
export function Flourish({ pose }: Posed): ReactElement | null {
  if (pose === "hurt") {
    return <path d={`M24-17${DROP}M29-9${DROP}`} fill={mix(MINT, 35, WHITE)} strokeWidth={1} />;
  }
  if (pose === "down") {
    return <path d={`M24-34${STAR}M31-20${STAR}M-24-38${STAR}`} fill={YOLK} strokeWidth={1} />;
  }
  return null;
}
