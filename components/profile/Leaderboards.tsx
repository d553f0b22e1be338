"use client";

import type { ReactNode } from "react";
import { AccountsOff, SignInLinks } from "@/components/account/notices";
import { recordOf } from "@/components/catalog/records";
import { ButtonLink } from "@/components/ui/Button";
import { Heading, Page, Panel } from "@/components/ui/Page";
import { Pending } from "@/components/ui/Pending";
import { Segmented } from "@/components/ui/Segmented";
import { Select } from "@/components/ui/Select";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { useReply } from "@/hooks/useReply";
import { useUrlQuery } from "@/hooks/useUrlQuery";
import type { Board, Period } from "@/lib/api/records";
import type { Locale } from "@/lib/games/game";
import { appMessages } from "@/lib/i18n/app";
import { leaderboardMessages } from "@/lib/i18n/leaderboards";
import { accountOf, useMe } from "@/store/me";
import { Badge } from "./Badge";
import type { GameRecord } from "./contract";
import { Standings } from "./Standings";

const PERIODS: readonly Period[] = ["all-time", "weekly"];

type Listed = Omit<Board, "game"> & { game: GameRecord; name: string };

function listed(board: Board, locale: Locale): Listed[] {
  const game = recordOf(board.game);
  return game ? [{ ...board, game, name: boardName(board, game, locale) }] : [];
}

export function Leaderboards(): ReactNode {
  const t = useMessages(leaderboardMessages);
  const app = useMessages(appMessages);
  const locale = useLocale();
  const me = useMe();
  const [query, change] = useUrlQuery();
  const { value, ...asking } = useReply("/api/leaderboards");
  const boards = value?.boards.flatMap((board) => listed(board, locale)) ?? [];
  const board = boards.find(({ id }) => id === query.get("board")) ?? boards[0];
  const period = PERIODS.find((each) => each === query.get("period")) ?? "all-time";

  if (me?.accounts === "off") return <AccountsOff why="off" />;
  return (
    <Page title={app.leaderboards}>
      <Heading title={app.leaderboards} hint={t.hint} />
      {board ? (
        <div className="grid items-start gap-4 sm:gap-6 lg:grid-cols-[21rem_1fr]">
          <BoardPicker boards={boards} chosen={board} onChoose={(id) => change("board", id)} />
          <Panel className="flex flex-col gap-4">
            <div className="grid items-end gap-3 sm:grid-cols-2">
              <div className="flex min-w-0 items-end gap-3 lg:items-center">
                <Badge game={board.game} className="size-11 lg:size-16" />
                <h2 className="font-display text-2xl leading-tight font-bold max-lg:sr-only">
                  {board.name}
                </h2>
                <Select
                  className="flex-1 lg:hidden"
                  label={t.game}
                  options={boards.map(({ id, name }) => ({ value: id, label: name }))}
                  value={board.id}
                  onChange={(id) => change("board", id)}
                />
              </div>
              <Segmented
                label={t.period}
                options={PERIODS.map((each) => ({ value: each, label: t.periods[each] }))}
                value={period}
                onChange={(each) => change("period", each)}
              />
            </div>
            <Leaderboard board={board} period={period} />
            <div className="flex flex-col gap-3 border-t border-line pt-4 sm:flex-row sm:items-center">
              <p className="flex-1 text-ink-soft">
                {t.howTo[board.levels ? "bots" : board.kind](board.game.terms[locale])}
              </p>
              <div className="flex flex-wrap gap-2.5 *:flex-auto *:px-3">
                {board.levels ? (
                  <ButtonLink variant="primary" href="/account/bots">
                    {t.makeBot}
                  </ButtonLink>
                ) : accountOf(me) ? (
                  <ButtonLink variant="primary" href={board.game.href} className="min-w-28">
                    {t.play}
                  </ButtonLink>
                ) : (
                  me?.accounts === "ready" && <SignInLinks />
                )}
              </div>
            </div>
          </Panel>
        </div>
      ) : (
        <Panel>
          <Pending {...asking} />
        </Panel>
      )}
    </Page>
  );
}

function Leaderboard({ board, period }: { board: Listed; period: Period }): ReactNode {
  const { value, ...asking } = useReply("/api/leaderboards/{board}", { board: board.id, period });
  return (
    <div className="min-h-56">
      {value ? <Standings name={board.name} leaders={value} /> : <Pending {...asking} />}
    </div>
  );
}

type BoardPickerProps = { boards: Listed[]; chosen: Listed; onChoose(id: string): void };

/** Lists every leaderboard. A narrow window has a select box instead. */
function BoardPicker({ boards, chosen, onChoose }: BoardPickerProps): ReactNode {
  const t = useMessages(leaderboardMessages);
  return (
    <div
      role="radiogroup"
      aria-label={t.game}
      className="flex flex-col gap-0.5 rounded-2xl border border-line bg-paper p-2 shadow-card max-lg:hidden"
    >
      {boards.map(({ id, game, name }) => (
        <label
          key={id}
          className="relative flex items-center gap-3 rounded-xl p-1.5 leading-tight font-bold hover:bg-sunken has-checked:bg-ink has-checked:text-paper"
        >
          <input
            type="radio"
            name="board"
            checked={id === chosen.id}
            onChange={() => onChoose(id)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
          />
          <Badge game={game} className="size-10" />
          {name}
        </label>
      ))}
    </div>
  );
}

/** A leaderboard's name: its game's, and what sets it apart from the game's other leaderboards. */
export function boardName(board: Board, game: GameRecord, locale: Locale): string {
  const part = board.levels ? appMessages[locale].bots : game.boards?.[board.id]?.[locale];
  return [game.name[locale], part].filter(Boolean).join(" · ");
}
