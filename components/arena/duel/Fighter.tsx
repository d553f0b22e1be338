import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF, teamOf, type Ability } from "@/lib/games/arena/names";
import type { Blow, Duellist, DuelReveal, DuelView } from "@/lib/games/arena/schemas";
import { ABILITY_NAMES } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { AbilityMark } from "../art/AbilityMark";
import { Duck, type Pose } from "../art/Duck";
import motion from "../motion.module.css";
import type { DuelProps } from "./Duel";

export type SideProps = DuelProps & { duellist: Duellist; reveal: DuelReveal | undefined };

function poseOf({ seat }: Duellist, { result }: DuelView, struck: boolean, lost: number): Pose {
  if (result) return result.winner === seat ? "cheer" : "down";
  if (struck) return "attack";
  return lost > 0 ? "hurt" : "idle";
}

/** A duck, and over it what the round did to it. The commentary says the same in words. */
export function Fighter({ arena, duel, duellist, reveal }: SideProps): ReactNode {
  const t = useMessages(duelMessages);
  const { seat, debugging } = duellist;
  const duckie = arena.fighters[seat]?.duckie;
  if (!duckie) return null;

  const team = teamOf(seat);
  const blue = team === "BLUE";
  const blow = reveal?.blows.find((each) => each.seat === seat);
  const taken = reveal?.blows.find((each) => each.seat !== seat)?.dealt ?? 0;
  const lost = taken + (blow?.recoil ?? 0);
  const struck = blow?.correct === true;
  const move = struck ? motion.attack : lost > 0 ? motion.hurt : "";
  return (
    <div
      aria-hidden
      className={`absolute inset-y-0 flex w-1/2 items-end px-1 pb-[5cqh] lg:flex-col-reverse lg:items-center lg:gap-3 lg:pb-[9cqh] ${motion[team]} ${blue ? "left-0" : "right-0 max-lg:flex-row-reverse"}`}
    >
      <Duck
        key={reveal?.question.id}
        {...{ duckie, team }}
        pose={poseOf(duellist, duel, struck, lost)}
        facing={blue ? "right" : "left"}
        className={`size-[min(92cqh,26cqw)] shrink-0 lg:size-[min(56cqh,38cqw)] ${move}`}
      />
      <div
        className={`relative flex flex-col gap-0.5 text-xs leading-none font-bold whitespace-nowrap md:gap-1 md:text-lg md:leading-none lg:items-center ${blue ? "items-start max-lg:-ml-[18cqh]" : "items-end max-lg:-mr-[18cqh]"}`}
      >
        {blow && <Change blow={blow} lost={lost} />}
        {(debugging || blow?.ability) && (
          <Used ability={ABILITY_OF[duckie]}>
            {blow && blow.blocked > 0 && (
              <span className="max-md:hidden">· {t.blocked(blow.blocked)}</span>
            )}
          </Used>
        )}
      </div>
    </div>
  );
}

const TAG = `flex items-center gap-1 rounded-lg px-1 py-0.5 shadow-piece md:px-2 md:py-1 ${motion.stamp}`;

function Change({ blow: { healed }, lost }: { blow: Blow; lost: number }): ReactNode {
  return (
    <span className="flex gap-0.5 text-[1.25em] lg:text-4xl">
      {lost > 0 && <span className={`${TAG} bg-danger text-on-danger`}>−{lost}</span>}
      {healed > 0 && <span className={`${TAG} bg-success text-paper`}>+{healed}</span>}
    </span>
  );
}

function Used({ ability, children }: { ability: Ability; children: ReactNode }): ReactNode {
  return (
    <span className={`${TAG} bg-brass text-on-brass`}>
      <AbilityMark ability={ability} className="size-[1em]" />
      {ABILITY_NAMES[ability]} {children}
    </span>
  );
}
