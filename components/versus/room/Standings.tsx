import { useEffect, type ReactNode } from "react";
import { PlayerToken } from "@/components/questions/players";
import motion from "@/components/questions/motion.module.css";
import { inDigits } from "@/components/questions/numbers";
import { Name } from "@/components/ui/Name";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { FANFARE, playSound } from "@/lib/client/sound";
import type { Seat } from "@/lib/games/game";
import { roomMessages } from "@/lib/i18n/room";
import { versusRoomMessages } from "@/lib/i18n/versus-room";
import { Gains } from "../reveal/Verdict";
import { Answered } from "./Play";
import { NO_NAME, type Quiz } from "./useQuiz";

/** The podium's steps go by place, so that players who tie stand equally high. */
const STEPS = [
  "h-28 bg-brass text-on-brass",
  "h-20 bg-plum text-on-navy",
  "h-14 bg-ink-soft text-paper",
];
const COLUMNS = ["order-2", "order-1", "order-3"];
const STEP_DELAY_MS = 300;

type Scored = { readonly score: number; readonly out: boolean };
type Ranked<Standing> = Standing & { readonly seat: Seat; readonly place: number };

/** Every player, best first. The rows share the height that the list is given. */
export function Standings({ quiz, className = "" }: { quiz: Quiz; className?: string }): ReactNode {
  const t = useMessages(versusRoomMessages);
  const room = useMessages(roomMessages);
  const { state, standings, asking, marks, players } = quiz;
  const crowded = standings.length > 8;
  const best = Math.max(1, ...standings.map(({ score }) => score));
  return (
    <section
      className={`flex min-h-0 flex-col rounded-2xl border border-line bg-paper px-3 py-2 shadow-card ${className}`}
    >
      <h2 className="text-center font-display text-lg font-bold">{t.standings}</h2>
      <ol
        aria-label={t.standings}
        className={`flex min-h-0 flex-1 flex-col ${crowded ? "gap-px" : "gap-1.5 text-lg"}`}
      >
        {ranked(standings).map(({ seat, place, score, out }) => {
          if (out && players.names[seat] === NO_NAME) return null;
          const mark = marks?.[seat];
          return (
            <li
              key={seat}
              aria-current={seat === players.you}
              className={`relative isolate flex min-h-0 ${crowded ? "basis-9" : "basis-11"} items-center gap-2 rounded-lg px-2 leading-tight font-bold ${seat === players.you ? "ring-2 ring-brass ring-inset" : ""}`}
            >
              <span
                className="absolute inset-y-0.5 left-0.5 -z-10 rounded-md bg-plum-wash transition-[width] duration-700"
                style={{ width: `${(99 * score) / best}%` }}
              />
              <span className="w-5 shrink-0 text-center text-ink-soft tabular-nums">{place}</span>
              <PlayerToken players={players} seat={seat} />
              <Name bot={players.bots?.[seat]} className="flex-1">
                {players.names[seat] ?? ""}
              </Name>
              {out && <span className="text-xs text-ink-soft">{room.left}</span>}
              {asking && !out && <Answered open answered={state.standings[seat]?.answered} />}
              {mark && (
                <span className={`text-sm ${motion.stamp}`}>
                  <Gains mark={mark} />
                </span>
              )}
              <Points score={score} className="min-w-11 text-right tabular-nums" />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Points({ score, className }: { score: number; className: string }): ReactNode {
  const t = useMessages(versusRoomMessages);
  const locale = useLocale();
  return (
    <span className={className}>
      {inDigits(score, locale)}
      <span className="sr-only"> {t.points}</span>
    </span>
  );
}

function order(a: Scored, b: Scored): number {
  return Number(a.out) - Number(b.out) || b.score - a.score;
}

/** Orders the players by score, with those who left at the end. Equal scores share a place. */
export function ranked<Standing extends Scored>(
  standings: readonly Standing[],
): Ranked<Standing>[] {
  return standings
    .map((standing, seat) => ({
      ...standing,
      seat,
      place: 1 + standings.filter((other) => order(other, standing) < 0).length,
    }))
    .sort(order);
}

export function Podium({ quiz: { state, players, progress } }: { quiz: Quiz }): ReactNode {
  const t = useMessages(versusRoomMessages);
  const locale = useLocale();
  const top = ranked(state.standings)
    .filter(({ out }) => !out)
    .slice(0, STEPS.length);

  useEffect(() => {
    if (progress.live) playSound(FANFARE);
  }, [progress.live]);

  return (
    <ol
      aria-label={t.podium}
      className="flex items-end justify-center gap-1.5 border-b-4 border-brass-deep px-1 pt-2"
    >
      {top.map(({ seat, place, score }, index) => (
        <li
          key={seat}
          className={`flex w-1/3 min-w-0 flex-col items-center ${COLUMNS[index]} ${motion.rise}`}
          style={{ animationDelay: `${(top.length - 1 - index) * STEP_DELAY_MS}ms` }}
        >
          {place === 1 && (
            <svg viewBox="0 0 32 20" aria-hidden className="w-9 fill-brass stroke-brass-deep">
              <path d="M5 18 2 5l8 6 6-9 6 9 8-6-3 13z" strokeLinejoin="round" />
            </svg>
          )}
          <PlayerToken players={players} seat={seat} />
          <Name bot={players.bots?.[seat]} className="text-lg font-bold">
            {players.names[seat] ?? ""}
          </Name>
          <span
            className={`flex w-full flex-col items-center rounded-t-xl pt-1.5 leading-tight font-bold ${STEPS[place - 1]}`}
          >
            <span className="text-2xl leading-none">{place} </span>
            <span>{inDigits(score, locale)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
