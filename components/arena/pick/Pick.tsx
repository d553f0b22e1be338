import { Lock } from "lucide-react";
import { useEffect, useRef, type KeyboardEvent, type ReactNode, type RefObject } from "react";
import { Countdown } from "@/components/room/Countdown";
import { Button } from "@/components/ui/Button";
import { adoptFocus } from "@/components/ui/focus";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { SEATS_OF, TEAMS, type Team } from "@/lib/games/arena/names";
import type { ArenaAction } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import { arenaNames, DUCKIE_NAMES } from "@/lib/i18n/arena";
import { pickMessages } from "@/lib/i18n/arena-match";
import { DuckFace, Egg } from "../art/Duck";
import { TEAM_EDGE, TEAM_FILL } from "../colours";
import { Ground } from "../Ground";
import { PlayerName, type ArenaProps } from "../match";
import { QUACK } from "../sounds";

type Props = ArenaProps & {
  title: string;
  hint: string;
  hasPicked(seat: Seat): boolean;
  /** The button's text, and the action that it sends, which is null while the choice is invalid. */
  label: string;
  action: ArenaAction | null;
  /** The choices, as radio buttons. */
  children: ReactNode;
};

/** The screen for a timed pick that all six players make, shown between the two teams' rosters. */
export function Pick({
  session,
  arena,
  title,
  hint,
  hasPicked,
  label,
  action,
  children,
}: Props): ReactNode {
  const t = useMessages(pickMessages);
  const { view, pending, send } = session;
  const done = view.seat !== null && hasPicked(view.seat);
  const choosing = view.seat !== null && !done;
  const missing = arena.fighters.filter((_, seat) => !hasPicked(seat)).length;
  const keys = useRadioKeys(choosing);

  const heard = useRef(done);
  useEffect(() => {
    if (done && !heard.current) playSound(QUACK);
    heard.current = done;
  }, [done]);

  return (
    <Ground className="flex max-w-7xl flex-col gap-1.5 md:gap-3">
      <Heading {...{ session, arena, title }} calm={!choosing} />
      <div className="grid min-h-0 flex-1 grid-cols-2 grid-rows-[auto_minmax(0,1fr)] gap-2 lg:grid-cols-[13rem_minmax(0,1fr)_13rem] lg:grid-rows-1 lg:gap-5">
        {TEAMS.map((team) => (
          <Roster key={team} {...{ session, arena, team, hasPicked }} />
        ))}
        <form
          {...keys}
          className="flex min-w-0 flex-col gap-2 max-lg:col-span-2 md:gap-3 lg:col-start-2 lg:row-start-1"
          onSubmit={(event) => {
            event.preventDefault();
            if (choosing && action && !pending) void send({ type: "act", action });
          }}
        >
          {children}
          <div className="flex shrink-0 flex-col gap-1.5">
            {view.seat !== null && (
              <Button
                type="submit"
                variant="primary"
                size="large"
                disabled={done || !action || pending !== null}
              >
                {done && <Lock />}
                {done ? t.locked : label}
              </Button>
            )}
            <p role="status" className="truncate text-center text-sm text-ink-soft">
              {choosing ? hint : t.waiting(missing)}
            </p>
          </div>
        </form>
      </div>
    </Ground>
  );
}

type HeadingProps = ArenaProps & { title: string; calm: boolean };

/** The title and countdown of a phase before the duels. */
export function Heading({ session: { view, now }, arena, title, calm }: HeadingProps): ReactNode {
  return (
    <div className="shrink-0">
      <h2
        // While there is a choice to make, the focus is on it.
        ref={calm ? adoptFocus : undefined}
        tabIndex={-1}
        className="truncate text-center font-display text-lg font-bold outline-none md:text-3xl"
      >
        {title}
      </h2>
      <div className="h-5">
        {view.deadline !== null && (
          <Countdown
            since={arena.since}
            deadline={view.deadline}
            now={now}
            calm={calm}
            accent="bg-meadow-ink"
          />
        )}
      </div>
    </div>
  );
}

type RosterProps = ArenaProps & { team: Team; hasPicked(seat: Seat): boolean };

/** A team: who has which Duckie, and who is still choosing. */
function Roster({ session: { view }, arena, team, hasPicked }: RosterProps): ReactNode {
  const t = useMessages(pickMessages);
  const names = useMessages(arenaNames);
  return (
    <div
      className={`flex min-w-0 flex-col overflow-hidden rounded-xl border-2 bg-paper shadow-card ${TEAM_EDGE[team]}`}
    >
      <h3
        className={`text-center font-display text-xs font-bold lg:py-1.5 lg:text-xl ${TEAM_FILL[team]}`}
      >
        {names.teams[team]}
      </h3>
      <ul
        aria-label={names.team(team)}
        className="flex min-h-0 flex-1 divide-line lg:flex-col lg:divide-y"
      >
        {SEATS_OF[team].map((seat) => {
          const duckie = arena.fighters[seat]?.duckie;
          const picked = hasPicked(seat);
          return (
            <li
              key={seat}
              className={`flex min-h-0 min-w-0 flex-1 flex-col items-center justify-center px-0.5 pt-1 pb-0.5 lg:px-3 ${seat === view.seat ? "bg-meadow-wash" : ""}`}
            >
              <span className="relative size-9 shrink-0 md:size-14 lg:size-[min(6rem,12vh)]">
                {duckie ? (
                  <DuckFace duckie={duckie} className="size-full" />
                ) : (
                  <Egg className="size-full" />
                )}
                {picked && (
                  <Lock
                    className={`absolute -right-1.5 bottom-0 size-4 rounded-full p-0.5 lg:size-7 lg:p-1.5 ${TEAM_FILL[team]}`}
                    strokeWidth={3}
                  />
                )}
              </span>
              <PlayerName
                view={view}
                seat={seat}
                className="text-[0.6875rem] font-bold md:text-base"
              />
              <span className="text-sm text-ink-soft max-lg:sr-only">
                {duckie && `${DUCKIE_NAMES[duckie]} · `}
                {picked ? t.locked : t.choosing}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

type FormProps = {
  ref: RefObject<HTMLFormElement | null>;
  onKeyDown(event: KeyboardEvent): void;
};

/** Lets the digits, the arrows and Enter work a form of radio buttons from the moment it appears. */
function useRadioKeys(choosing: boolean): FormProps {
  const ref = useRef<HTMLFormElement>(null);

  useKeys((key) => {
    const radio = ref.current?.querySelectorAll("input")[Number(key) - 1];
    radio?.focus();
    radio?.click();
  });

  // This runs after every render, since a teammate may take the choice that has the focus.
  useEffect(() => {
    if (!choosing || !document.activeElement?.matches("body, input:disabled")) return;
    const free = [...(ref.current?.querySelectorAll("input") ?? [])].filter(
      (each) => !each.disabled,
    );
    (free.find((each) => each.checked) ?? free[0])?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    // The Enter that left the last screen may still be down.
    if (key === "Enter" && repeat) return event.preventDefault();
    const moves = key === "Enter" || key.startsWith("Arrow");
    // With nothing chosen yet, a browser would skip the choice that has the focus.
    if (moves && target instanceof HTMLInputElement && !target.checked) {
      event.preventDefault();
      target.click();
    }
  }

  return { ref, onKeyDown };
}
