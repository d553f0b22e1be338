import type { ReactElement } from "react";
import type { Duckie, Team } from "@/lib/games/arena/names";
import type { Pose } from "./ducks/character";
import { CHARACTERS, Figure } from "./ducks/Figure";
import { DUCK_PEN, LEATHER, LINE, mix, WHITE } from "./paint";

export type { Pose };

type DuckProps = {
  duckie: Duckie;
  pose?: Pose;
  facing?: "left" | "right";
  team?: Team;
  className?: string;
};

export function Duck({
  duckie,
  pose = "idle",
  facing = "right",
  team,
  className,
}: DuckProps): ReactElement {
  return (
    <svg viewBox="0 0 120 120" overflow="visible" className={className} aria-hidden>
      <g transform={facing === "left" ? "matrix(-1 0 0 1 120 0)" : undefined}>
        <Figure duckie={duckie} pose={pose} team={team} />
      </g>
    </svg>
  );
}

export function DuckFace({
  duckie,
  className,
}: {
  duckie: Duckie;
  className?: string;
}): ReactElement {
  const { Head, portrait } = CHARACTERS[duckie];
  return (
    <svg viewBox={portrait} className={className} aria-hidden>
      <g {...DUCK_PEN}>
        <Head pose="idle" />
      </g>
    </svg>
  );
}

const SHELL = "M60 20c20 0 36 34 36 59 0 22-15 36-36 36S24 101 24 79c0-25 16-59 36-59Z";

/** Stands in for a duck that is not picked yet, or is hidden. It has the same box as a duck. */
export function Egg({ className }: { className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 120 120" className={className} aria-hidden>
      <ellipse cx={60} cy={115} rx={30} ry={4} fill={LINE} opacity={0.18} />
      <path d={SHELL} fill={mix(LEATHER, 30, WHITE)} />
      <path
        d="M60 20c16 0 28 28 28 50 0 22-13 35-33 35-19 0-31-10-31-26 0-25 16-59 36-59Z"
        fill={mix(LEATHER, 8, WHITE)}
      />
      <g {...DUCK_PEN}>
        <g stroke={mix(LEATHER, 72, WHITE)}>
          <path d="m70 48 1 1M42 84l2-1M76 90l1-1" strokeWidth={7} />
          <path d="M57 68h1M81 68v1M57 99h1M62 35h0" strokeWidth={4.5} />
          <path d="M36 72h0M66 80h0M78 57h0M49 93h0M70 103h0M86 81h0M52 56h0" strokeWidth={2.6} />
        </g>
        <path d="M37 58q3-14 11-22" stroke={WHITE} strokeWidth={5} />
        <path d={SHELL} strokeWidth={2.4} />
      </g>
    </svg>
  );
}
