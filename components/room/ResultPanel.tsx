import type { ReactNode } from "react";
import { Medal } from "@/components/art/Medal";
import { Named } from "@/components/ui/Name";
import { useMessages } from "@/hooks/useMessages";
import { FORFEITS } from "@/lib/games/game";
import { playerNames } from "@/lib/i18n/players";
import { resultMessages } from "@/lib/i18n/result";
import { optional } from "./optional";
import { Rematch, type RematchProps } from "./Rematch";
import { isBot, seatedPlayers, youIn } from "./seated";

const ResultLinks = optional(async () => (await import("./ResultLinks")).RoomResultLinks);
const Ratings = optional(async () => (await import("./ResultLinks")).Ratings);

type Props = RematchProps & {
  /** Replaces the headline that says who won. */
  title?: ReactNode;
  /** How the match ended, in the game's words. The panel has its own words for a forfeit. */
  reason?: string;
  /** The viewer has a seat, but came too late to play this match. */
  missed?: boolean;
  /** The game's figures. */
  children?: ReactNode;
};

export function ResultPanel({
  session,
  title,
  reason,
  regroup,
  missed,
  children,
}: Props): ReactNode {
  const t = useMessages(resultMessages);
  const names = useMessages(playerNames);
  const { view, replay } = session;
  if (!view.outcome) return null;

  const { winners, reason: ending } = view.outcome;
  const seated = seatedPlayers(view);
  const winner = seated.find(({ seat }) => winners.includes(seat));
  const loser = seated.find(({ seat }) => !winners.includes(seat));
  const you = missed ? null : youIn(session);
  const lost = you !== null && !winners.includes(you);
  const forfeit = FORFEITS.find((each) => each === ending);

  function headline(): ReactNode {
    if (!winner) return t.draw;
    if (you !== null) return lost ? t.lost : t.won;
    if (winners.length > 1) return t.over;
    const { name, kind } = winner.player;
    if (kind === "computer" && name === names.computer) return t.computerWins;
    return <Named text={t.wins} name={name} bot={isBot(winner.player)} />;
  }

  function explanation(): ReactNode {
    if (seated.length === 1) return reason;
    if (!winner && forfeit === "clock") return t.allLate;
    if (!forfeit || !loser) return reason;
    const { mine, theirs } = t.forfeits[forfeit];
    return lost ? mine : <Named text={theirs} name={loser.player.name} bot={isBot(loser.player)} />;
  }

  return (
    <section className="w-full min-w-0 shrink-0 overflow-hidden rounded-2xl border border-brass bg-paper shadow-box">
      <div
        role="alert"
        className="flex items-center justify-center gap-3 bg-navy px-4 py-3 text-on-navy [@media(height<41rem)]:py-1.5"
      >
        <Medal
          result={!winner && seated.length > 1 ? "drawn" : winner && !lost ? "won" : "lost"}
          className="h-13 shrink-0 animate-award [@media(height<41rem)]:h-11"
        />
        <div className="min-w-0">
          <h2 className="font-display text-2xl font-bold text-brass-light [@media(height<41rem)]:leading-6">
            {title ?? headline()}
          </h2>
          <p className="text-sm">{explanation()}</p>
        </div>
      </div>
      <div className="flex flex-col gap-2 p-3 pb-4 has-[>:only-child:empty]:hidden sm:px-5 [@media(height<41rem)]:pt-1.5">
        {children}
        {replay ? (
          replay.match.rated && <Ratings match={replay.match} />
        ) : (
          <Rematch session={session} regroup={regroup} />
        )}
        <div className={`-mt-0.5 -mb-3 ${replay ? "empty:hidden" : "min-h-6"}`}>
          <ResultLinks session={missed ? { ...session, view: { ...view, seat: null } } : session} />
        </div>
      </div>
    </section>
  );
}
