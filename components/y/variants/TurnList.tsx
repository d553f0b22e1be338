import { use, type ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import type { PlayedTurn } from "@/lib/games/y/history";
import { moveName } from "@/lib/games/y/move-name";
import type { Variant } from "@/lib/games/y/variants";
import { turnTexts } from "@/lib/i18n/y-variants";
import { StoneIcon } from "../art/Stone";
import { COLOUR_NAMES } from "../listing";
import { Browsing } from "../table/browsing";
import { Roll } from "./Roll";

type Props = { variant: Variant; size: number; turns: readonly PlayedTurn[] };

/** A line for each turn. A coin shows its colour itself, and its one stone leaves room for columns. */
export function TurnList({ variant, size, turns }: Props): ReactElement {
  const t = useMessages(turnTexts);
  const colours = useMessages(COLOUR_NAMES);
  const { Line } = use(Browsing);
  const isCoin = variant === "coin";
  const movesBefore = (turn: number): number =>
    turns.slice(0, turn).reduce((count, { moves }) => count + moves.length, 0);
  return (
    <ol className={`grid gap-y-0.5 tabular-nums ${isCoin ? "grid-cols-3" : ""}`}>
      {turns.map(({ seat, roll, moves }, index) => (
        <li key={index} className="relative flex items-center gap-2 last:font-bold">
          <Line from={movesBefore(index)} to={movesBefore(index + 1)}>
            <span className="w-7 shrink-0 text-sm font-normal text-ink-soft">{index + 1}.</span>
            {!isCoin && <StoneIcon seat={seat} className="size-5" />}
            {roll !== undefined && <Roll variant={variant} roll={roll} className="size-6" />}
            <span className="sr-only">
              {` ${colours[seat]}${roll === undefined || isCoin ? "" : `, ${t.rollOf(roll)}`}: `}
            </span>
            {moves.map((move) => moveName(size, move)).join(" ") || "…"}
          </Line>
        </li>
      ))}
    </ol>
  );
}
