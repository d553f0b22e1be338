import { Lock } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { playSound } from "@/lib/client/sound";
import { TEAMS } from "@/lib/games/arena/names";
import type { ArenaAction } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import { pickMessages } from "@/lib/i18n/arena-picks";
import { Ground } from "../Ground";
import type { ArenaProps } from "../match";
import { QUACK } from "../sounds";
import { Heading } from "./Heading";
import { Roster } from "./Roster";
import { useRadioKeys } from "./useRadioKeys";

type Props = ArenaProps & {
  title: string;
  hint: string;
  hasPicked(seat: Seat): boolean;
  /** What the button says, and sends. Null while the choice cannot be confirmed. */
  label: string;
  action: ArenaAction | null;
  /** The choices, as radio buttons. */
  children: ReactNode;
};

/** A choice that all six make against one clock, between the two teams' line-ups. */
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
