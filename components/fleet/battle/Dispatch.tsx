import { Crosshair, Hourglass } from "lucide-react";
import type { ReactElement } from "react";
import { useMessages } from "@/hooks/useMessages";
import { SHIPS } from "@/lib/games/fleet/ships";
import { battleTexts, placingTexts } from "@/lib/i18n/fleet";
import type { RoomView } from "@/lib/rooms/view";
import { cellName } from "../board/coordinates";
import { playerName } from "@/components/room/playerName";
import type { Report } from "./news";

const LOG_LENGTH = 12;

type Props = {
  view: RoomView;
  news: readonly Report[];
  /** The last shot, which after a reload is no news. */
  latest: Report | undefined;
  className: string | undefined;
};

/** Whose turn it is and what has just happened, for the eye and for a screen reader. */
export function Dispatch({ view, news, latest, className }: Props): ReactElement {
  const t = useMessages(battleTexts);
  const { bothPlacing } = useMessages(placingTexts);
  const [shooter] = view.toAct;
  const mine = shooter === view.seat;

  function describe({
    shot,
    shooter: by,
  }: Report): Record<"key" | "who" | "cell" | "fired" | "result", string> {
    const cell = cellName(shot.cell);
    const fired = by === view.seat ? t.youFired(cell) : t.fired(playerName(view, by), cell);
    const result = shot.sunkShipId
      ? t.sunk(SHIPS[shot.sunkShipId].name)
      : shot.outcome === "hit"
        ? t.hit
        : t.miss;
    const who = by === view.seat ? t.you : playerName(view, by);
    return { key: `${by}${cell}`, who, cell, fired, result };
  }

  function turn(): string {
    if (shooter === undefined) return "";
    if (view.phase === "placing") return bothPlacing;
    if (!mine) return t.aiming(playerName(view, shooter));
    return latest?.shooter === shooter ? t.fireAgain : t.openFire;
  }

  const reports = news.slice(-LOG_LENGTH).map(describe);
  const line = latest && describe(latest);
  return (
    <>
      <div className="sr-only">
        <div role="log" aria-label={t.log}>
          {reports.map(({ key, fired, result }) => (
            <p key={key}>{`${fired}: ${result}`}</p>
          ))}
        </div>
        <p role="status">{mine ? t.yourTurn : turn()}</p>
      </div>
      {shooter !== undefined && (
        <div aria-hidden className={`flex items-center justify-between gap-2 ${className}`}>
          <span
            className={`flex min-w-0 items-center gap-1.5 rounded-full px-2.5 py-[0.15em] font-bold ${mine ? "shrink-0 bg-brass text-on-brass" : "bg-lid text-on-lid"}`}
          >
            {mine ? (
              <Crosshair className="size-[1.1em] shrink-0" />
            ) : (
              <Hourglass className="size-[1.1em] shrink-0" />
            )}
            <span className="truncate">{turn()}</span>
          </span>
          <span className="flex shrink-0 whitespace-pre">
            {line ? (
              <>
                <span className="max-w-[5.5em] truncate sm:max-w-[7em]">{line.who}</span>
                {` · ${line.cell}: `}
                <b>{line.result}</b>
              </>
            ) : (
              mine && t.pickSquare
            )}
          </span>
        </div>
      )}
    </>
  );
}
