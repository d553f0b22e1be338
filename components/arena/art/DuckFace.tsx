import type { ReactElement } from "react";
import type { Duckie } from "@/lib/games/arena/names";
import { CHARACTERS } from "./ducks/characters";
import { DUCK_PEN } from "./paint";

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
