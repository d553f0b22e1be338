import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { TEAMS } from "@/lib/games/arena/names";
import type { ArenaView } from "@/lib/games/arena/schemas";
import { duelMessages } from "@/lib/i18n/arena-match";
import { TEAM_FILL } from "./colours";

/** Shows the lanes that each team has won, BLUE on the left, in the size of the text around it. */
export function Score({ score }: Pick<ArenaView, "score">): ReactNode {
  const t = useMessages(duelMessages);
  return (
    <span className="flex overflow-hidden rounded-lg font-bold shadow-piece">
      <span className="sr-only">{t.score(score.BLUE, score.RED)}</span>
      {TEAMS.map((team) => (
        <span
          key={team}
          aria-hidden
          className={`grid h-[1.8em] w-[1.3em] place-items-center ${TEAM_FILL[team]}`}
        >
          {score[team]}
        </span>
      ))}
    </span>
  );
}
