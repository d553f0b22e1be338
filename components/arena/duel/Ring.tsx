import { Check, Lock, TimerOff, WifiOff, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF, teamOf, type Ability, type Team } from "@/lib/games/arena/names";
import type { ArenaView, Blow, Duellist, DuelReveal, DuelView } from "@/lib/games/arena/schemas";
import { ABILITY_NAMES, arenaNames } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { roomMessages } from "@/lib/i18n/room";
import { AbilityMark } from "../art/AbilityMark";
import { Duck, type Pose } from "../art/Duck";
import { LaneScene } from "../art/LaneScene";
import { TEAM_FILL, TEAM_INK } from "../colours";
import { PlayerName, useNames, type DuelProps, type SideProps } from "../match";
import motion from "../motion.module.css";
import { Topic } from "../Topic";

type Props = DuelProps & { reveal: DuelReveal | undefined; live: boolean };

/** The two ducks in their lane, under their health. */
export function Ring({ reveal, live, ...props }: Props): ReactNode {
  const t = useMessages(duelMessages);
  const { lane, duel } = props;
  return (
    <div
      data-live={live || undefined}
      className="relative isolate flex min-h-0 flex-col overflow-hidden rounded-2xl border-2 border-farm-line shadow-card"
    >
      <div className="grid shrink-0 grid-cols-2 gap-3 bg-paper px-2 pb-1 md:gap-6 md:px-4 md:py-2">
        {duel.duellists.map((duellist) => (
          <DuellistStatus key={duellist.seat} {...props} {...{ duellist, reveal }} />
        ))}
      </div>
      <div className="@container-[size] relative min-h-0 flex-1">
        <LaneScene lane={lane.lane} className="absolute inset-0 size-full" />
        {duel.duellists.map((duellist) => (
          <Fighter key={duellist.seat} {...props} {...{ duellist, reveal }} />
        ))}
        <p
          role="status"
          aria-label={t.state}
          className={`absolute top-0 left-1/2 w-max -translate-x-1/2 overflow-hidden rounded-b-xl text-center text-xs leading-tight shadow-card md:text-lg ${duel.result ? "" : "max-w-[30%] lg:max-w-[80%]"}`}
        >
          <Banner {...props} reveal={reveal} />
        </p>
      </div>
    </div>
  );
}

const BANNER = "block px-1.5 py-0.5 md:px-5 md:py-1.5";

function Banner({ arena, lane, duel, reveal }: Omit<Props, "live">): ReactNode {
  const t = useMessages(duelMessages);
  const { teams } = useMessages(arenaNames);
  const { result, suddenDeath } = duel;
  if (result) {
    return (
      <span className={`${BANNER} bg-brass text-on-brass ${motion.stamp}`}>
        <b className="block">{t.wonBy(teams[teamOf(result.winner)])} </b>
        {t.endings[result.reason]}
      </span>
    );
  }
  return (
    <span
      className={`${BANNER} ${suddenDeath ? "bg-danger text-on-danger" : "bg-navy text-on-navy"}`}
    >
      <b className="block">
        {suddenDeath
          ? t.suddenDeath
          : t.round(reveal?.round ?? Math.max(1, duel.round), arena.rules.rounds)}{" "}
      </b>
      <Topic id={lane.topic} />
    </span>
  );
}

type HealthBarProps = { team: Team; share: number; className: string };

/** A bar that drains towards its team's side. What was just lost lingers for a moment. */
export function HealthBar({ team, share, className }: HealthBarProps): ReactNode {
  const style = { scale: `${share} 1` };
  const bar = `absolute inset-0 transition-[scale] ${team === "BLUE" ? "origin-left" : "origin-right"}`;
  return (
    <span className={`relative block overflow-hidden rounded-full bg-line ${className}`}>
      <span style={style} className={`${bar} bg-brass delay-700 duration-700`} />
      <span style={style} className={`${bar} delay-250 duration-150 ${TEAM_FILL[team]}`} />
    </span>
  );
}

function poseOf({ seat }: Duellist, { result }: DuelView, struck: boolean, lost: number): Pose {
  if (result) return result.winner === seat ? "cheer" : "down";
  if (struck) return "attack";
  return lost > 0 ? "hurt" : "idle";
}

/** A duck, and over it what the round did to it. The commentary says the same in words. */
function Fighter({ arena, duel, duellist, reveal }: SideProps): ReactNode {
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
        {blow && <HealthChange blow={blow} lost={lost} />}
        {(debugging || blow?.ability) && (
          <AbilityTag ability={ABILITY_OF[duckie]}>
            {blow && blow.blocked > 0 && (
              <span className="max-md:hidden">· {t.blocked(blow.blocked)}</span>
            )}
          </AbilityTag>
        )}
      </div>
    </div>
  );
}

const TAG = `flex items-center gap-1 rounded-lg px-1 py-0.5 shadow-piece md:px-2 md:py-1 ${motion.stamp}`;

function HealthChange({ blow: { healed }, lost }: { blow: Blow; lost: number }): ReactNode {
  return (
    <span className="flex gap-0.5 text-[1.25em] lg:text-4xl">
      {lost > 0 && <span className={`${TAG} bg-danger text-on-danger`}>−{lost}</span>}
      {healed > 0 && <span className={`${TAG} bg-success text-paper`}>+{healed}</span>}
    </span>
  );
}

function AbilityTag({ ability, children }: { ability: Ability; children: ReactNode }): ReactNode {
  return (
    <span className={`${TAG} bg-brass text-on-brass`}>
      <AbilityMark ability={ability} className="size-[1em]" />
      {ABILITY_NAMES[ability]} {children}
    </span>
  );
}

/** A duellist's name, health and ability. RED's is the mirror of BLUE's. */
function DuellistStatus({
  session: { view },
  arena,
  duel,
  duellist,
  reveal,
}: SideProps): ReactNode {
  const t = useMessages(duelMessages);
  const { away } = useMessages(roomMessages);
  const { seat, health, cooldown, answered, debugging } = duellist;
  const name = useNames(view)(seat);
  const team = teamOf(seat);
  const duckie = arena.fighters[seat]?.duckie;
  const blow = reveal?.blows.find((each) => each.seat === seat);
  const full = arena.rules.combat.health;
  const row = `flex items-center gap-1 md:gap-2 ${team === "RED" ? "flex-row-reverse" : ""}`;
  const state = debugging ? t.debugging : cooldown > 0 ? t.backIn(cooldown) : t.ready;
  return (
    <div className="min-w-0">
      <div className={`${row} h-5.5 text-sm md:h-8 md:text-lg`}>
        <PlayerName view={view} seat={seat} className={`font-bold ${TEAM_INK[team]}`} />
        {view.players[seat]?.present === false && (
          <WifiOff role="img" aria-label={away} className="size-[1em] shrink-0 text-ink-soft" />
        )}
        {answered && <Lock role="img" aria-label={t.answered} className="size-[1em] shrink-0" />}
        {blow && <BlowSign blow={blow} />}
        {blow?.tookMs ? (
          <span
            className={`shrink-0 text-sm ${reveal?.suddenDeath ? "font-bold" : "text-ink-soft max-md:hidden"}`}
          >
            {t.took(blow.tookMs / 1000)}
          </span>
        ) : null}
        <span className="flex-1" />
        {duckie && !duel.suddenDeath && (
          <span
            role="img"
            aria-label={`${ABILITY_NAMES[ABILITY_OF[duckie]]}: ${state}`}
            title={`${ABILITY_NAMES[ABILITY_OF[duckie]]}: ${state}`}
            className={`flex h-[1.25em] shrink-0 items-center gap-0.5 rounded-full px-1.5 font-bold ${cooldown > 0 || debugging ? "bg-sunken text-ink-soft" : "bg-brass text-on-brass"}`}
          >
            <AbilityMark ability={ABILITY_OF[duckie]} className="size-[0.9em]" />
            {cooldown > 0 && cooldown}
          </span>
        )}
      </div>
      <div
        role="meter"
        aria-label={t.health(name)}
        aria-valuemin={0}
        aria-valuemax={full}
        aria-valuenow={health}
        className={row}
      >
        <HealthBar team={team} share={health / full} className="h-2.5 flex-1 md:h-4" />
        <b className="w-[3.2ch] text-center text-sm leading-none tabular-nums md:text-xl md:leading-none">
          {health}
        </b>
      </div>
    </div>
  );
}

const ICONS = { right: Check, wrong: X, late: TimerOff };

export function BlowSign({ blow }: { blow: Blow }): ReactNode {
  const { verdicts } = useMessages(duelMessages);
  const verdict = verdictOf(blow);
  const Icon = ICONS[verdict];
  return (
    <Icon
      role="img"
      aria-label={verdicts[verdict]}
      strokeWidth={3}
      className={`size-[1.25em] shrink-0 ${blow.correct ? "text-success" : "text-danger"}`}
    />
  );
}

function verdictOf({ correct, optionId }: Blow): "right" | "wrong" | "late" {
  if (optionId === null) return "late";
  return correct ? "right" : "wrong";
}

/** All that a round did for one duellist, in words. */
export function useBlowWords({ fighters }: ArenaView): (blow: Blow) => string {
  const t = useMessages(duelMessages);
  return (blow) => {
    const duckie = fighters[blow.seat]?.duckie;
    const { tookMs, dealt, speedBonus, blocked, recoil, healed } = blow;
    return [
      t.verdicts[verdictOf(blow)],
      tookMs !== null && t.took(tookMs / 1000),
      blow.ability && duckie && ABILITY_NAMES[ABILITY_OF[duckie]],
      dealt > 0 && t.dealt(dealt) + (speedBonus > 0 ? ` (${t.speed(speedBonus)})` : ""),
      blocked > 0 && t.blocked(blocked),
      recoil > 0 && t.recoil(recoil),
      healed > 0 && t.healed(healed),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}
