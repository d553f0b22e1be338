import { Crosshair, Hourglass } from "lucide-react";
import type { ReactElement } from "react";
import { playerName } from "@/components/room/seated";
import { useMessages } from "@/hooks/useMessages";
import { SHIPS } from "@/lib/games/fleet/placement";
import type { Shot } from "@/lib/games/fleet/schemas";
import { hitsIn } from "@/lib/games/fleet/shots";
import { battleMessages, placingMessages, salvoMessages } from "@/lib/i18n/fleet";
import type { RoomView } from "@/lib/rooms/view";
import { cellName } from "../board/Chart";
import { keyOf, type Report } from "./news";
import type { Salvo } from "./useGun";

const LOG_LENGTH = 12;

type Props = {
  view: RoomView;
  news: readonly Report[];
  /** The last shot, even if it landed before this screen opened. */
  latest: Report | undefined;
  salvo: Salvo | null;
  className: string | undefined;
};

/** Says whose turn it is and what the last shot did, on screen and to a screen reader. */
export function StatusLine({ view, news, latest, salvo, className }: Props): ReactElement {
  const t = useMessages(battleMessages);
  const s = useMessages(salvoMessages);
  const { bothPlacing } = useMessages(placingMessages);
  const [shooter] = view.toAct;
  const mine = shooter === view.seat;
  const watching = view.seat === null;

  function resultOf({ outcome, sunkShipId }: Shot): string {
    return sunkShipId ? t.sunk(SHIPS[sunkShipId].name) : outcome === "hit" ? t.hit : t.miss;
  }

  /** `spoken` is the full sentence for a screen reader. The screen shows just `lead` and `gist`. */
  function describe(report: Report): Record<"key" | "who" | "spoken" | "lead" | "gist", string> {
    const { shots, shooter: by } = report;
    const [own, name] = [by === view.seat, playerName(view, by)];
    const about = { key: keyOf(report), who: own ? t.you : name };
    const [shot] = shots;
    if (shot && shot.salvo === undefined) {
      const [cell, gist] = [cellName(shot.cell), resultOf(shot)];
      const fired = own ? t.youFired(cell) : t.fired(name, cell);
      // A player who fires again is already named beside this text.
      const who = by === shooter && !watching ? "" : `${about.who} · `;
      return { ...about, who, spoken: `${fired}: ${gist}`, lead: `${cell}: `, gist };
    }
    const answers = shots.map((each) => `${cellName(each.cell)}, ${resultOf(each)}`).join("; ");
    const sunk = shots.filter((each) => each.sunkShipId).length;
    return {
      ...about,
      // The fire button leaves no room for the rival's name.
      ...(!own && !watching && { who: t.rival }),
      spoken: `${own ? s.youFired : s.fired(name)}: ${answers}`,
      lead: ": ",
      gist: s.hits(hitsIn(shots), shots.length) + (sunk > 0 ? `, ${s.sunk(sunk)}` : ""),
    };
  }

  /** Whose turn it is. `briefly` omits the rival's name, which the players' bar already shows. */
  function turn(briefly = false): string {
    if (shooter === undefined) return "";
    if (view.phase === "placing") return bothPlacing;
    if (view.players[shooter]?.kind === "computer") return t.computerAiming;
    if (!mine) return briefly ? t.rivalAiming : t.aiming(playerName(view, shooter));
    if (salvo) return s.aim(salvo.due);
    return latest?.shooter === shooter ? t.fireAgain : t.openFire;
  }

  const reports = news.slice(-LOG_LENGTH).map(describe);
  const line = latest && describe(latest);
  return (
    <>
      <div className="sr-only">
        <div role="log" aria-label={t.log}>
          {reports.map(({ key, spoken }) => (
            <p key={key}>{spoken}</p>
          ))}
        </div>
        <p role="status">
          {mine ? t.yourTurn : turn()}
          {mine && salvo && `. ${turn()}`}
        </p>
      </div>
      {shooter !== undefined && (
        <div
          aria-hidden
          className={`flex ${salvo ? "flex-col items-start justify-center gap-0.5 pr-33 leading-tight" : "items-center justify-between gap-2"} ${className}`}
        >
          {/* Two names do not fit, and the players' bar tells a spectator whose turn it is. */}
          {!(watching && line) && (
            <span
              className={`flex max-w-full min-w-0 items-center gap-1.5 rounded-full px-2.5 py-[0.15em] font-bold ${mine ? "shrink-0 bg-brass text-on-brass" : "bg-navy text-on-navy"}`}
            >
              {mine ? (
                <Crosshair className="size-[1.1em] shrink-0" />
              ) : (
                <Hourglass className="size-[1.1em] shrink-0" />
              )}
              <span className="truncate">{turn(!watching)}</span>
            </span>
          )}
          {/* This may wrap to two lines within a fixed height, so that no chart moves. */}
          <span
            className={`flex h-lh max-w-full min-w-0 content-center ${salvo ? "" : `my-[0.15em] flex-1 flex-wrap *:leading-[1.1] ${watching ? "justify-center" : "justify-end text-right"}`}`}
          >
            {line ? (
              <>
                <span className="min-w-0 overflow-x-clip text-ellipsis whitespace-pre">
                  {line.who}
                </span>
                <span className={salvo ? "whitespace-pre" : undefined}>
                  {line.lead}
                  <b>{line.gist}</b>
                </span>
              </>
            ) : (
              mine && !salvo && t.pickSquare
            )}
          </span>
        </div>
      )}
    </>
  );
}
