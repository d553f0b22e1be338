import type { ReactElement } from "react";
import { FIRE, FLAME, LINE, mix, SAIL } from "../art/paint";

/** `heat` is from 0 to 1. */
export function Warmth({ heat }: { heat: number }): ReactElement {
  const fill = mix(FIRE, Math.round(100 * heat ** 2), FLAME);
  return (
    <rect x={-19} y={-19} width={38} height={38} rx={3} fill={fill} opacity={0.9 * heat ** 1.5} />
  );
}

export function Star(): ReactElement {
  return (
    <path
      d="M0-9 2.6-3.4 8.6-2.8 4.1 1.4 5.3 7.3 0 4.3-5.3 7.3-4.1 1.4-8.6-2.8-2.6-3.4Z"
      fill={SAIL}
      stroke={LINE}
      strokeWidth={1.5}
      strokeLinejoin="round"
    />
  );
}
