import { useState, type ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import {
  ABILITY_OF,
  DUCKIES,
  SEATS_OF,
  teamOf,
  type Duckie,
  type Team,
} from "@/lib/games/arena/names";
import type { Combat } from "@/lib/games/arena/rules";
import { ABILITY_NAMES, DUCKIE_NAMES, duckieMessages } from "@/lib/i18n/arena";
import { pickMessages } from "@/lib/i18n/arena-match";
import { AbilityMark } from "../art/AbilityMark";
import { Duck, DuckFace } from "../art/Duck";
import type { ArenaProps } from "../match";
import motion from "../motion.module.css";
import { Pick } from "./Pick";

export function DuckiePick({ session, arena }: ArenaProps): ReactNode {
  const t = useMessages(pickMessages);
  const { seat } = session.view;
  const team = seat === null ? undefined : teamOf(seat);
  const own = seat === null ? null : (arena.fighters[seat]?.duckie ?? null);
  const mates = team ? SEATS_OF[team].filter((each) => each !== seat) : [];
  const taken = mates.map((mate) => arena.fighters[mate]?.duckie);
  // Teammates start on different Duckies, so that three quick taps do not collide.
  const [first] = useState(DUCKIES[(seat ?? 0) % DUCKIES.length] ?? DUCKIES[0]);
  const [browsed, setBrowsed] = useState<Duckie | null>(null);
  const shown = own ?? browsed ?? first;
  const free = !taken.includes(shown);

  return (
    <Pick
      {...{ session, arena }}
      title={team ? t.duckieTitle : t.duckieWatching}
      hint={t.duckieHint}
      hasPicked={(each) => Boolean(arena.fighters[each]?.duckie)}
      label={free ? t.pick(DUCKIE_NAMES[shown]) : t.takenByMate}
      action={free ? { type: "duckie", duckie: shown } : null}
    >
      <Preview
        duckie={shown}
        team={team}
        combat={arena.rules.combat}
        picked={own !== null}
        live={browsed !== null}
      />
      <div
        role="radiogroup"
        aria-label={t.duckieTitle}
        className="grid shrink-0 grid-cols-4 gap-2 md:gap-3"
      >
        {DUCKIES.map((duckie, index) => (
          <label
            key={duckie}
            className="relative flex flex-col items-center rounded-xl border-2 border-edge bg-raised pt-1.5 pb-0.5 text-sm font-bold shadow-key has-checked:border-brass has-checked:bg-navy has-checked:text-on-navy has-checked:ring-2 has-checked:ring-brass md:text-lg"
          >
            <DuckFace
              duckie={duckie}
              className={`size-14 md:size-[min(5rem,10vh)] ${taken.includes(duckie) || (own && own !== duckie) ? "opacity-40 grayscale" : ""}`}
            />
            {DUCKIE_NAMES[duckie]}
            <span aria-hidden className="absolute top-0.5 left-1.5 text-xs pointer-coarse:hidden">
              {index + 1}
            </span>
            {taken.includes(duckie) && (
              <span className="absolute top-1/3 -rotate-12 rounded bg-ink px-1.5 text-xs text-paper uppercase">
                {t.taken}
              </span>
            )}
            <input
              type="radio"
              name="duckie"
              checked={duckie === shown}
              disabled={own !== null || taken.includes(duckie)}
              aria-keyshortcuts={`${index + 1}`}
              onChange={() => setBrowsed(duckie)}
              className="absolute inset-0 size-full appearance-none rounded-xl enabled:cursor-pointer"
            />
          </label>
        ))}
      </div>
    </Pick>
  );
}

type PreviewProps = { duckie: Duckie; team?: Team; combat: Combat; picked: boolean; live: boolean };

function Preview({ duckie, team, combat, picked, live }: PreviewProps): ReactNode {
  const t = useMessages(duckieMessages);
  const ability = ABILITY_OF[duckie];
  return (
    <div
      aria-live="polite"
      data-live={live || undefined}
      className="navy-card grid min-h-0 flex-1 grid-cols-2 grid-rows-[minmax(0,1fr)_auto] gap-x-2 gap-y-1 overflow-hidden p-3.5 md:gap-x-6 md:p-7"
    >
      <div className="relative md:row-span-2">
        <div className="absolute -inset-4 bg-radial-[closest-side] from-brass/50 to-transparent" />
        <Duck
          key={duckie}
          {...{ duckie, team }}
          pose={picked ? "cheer" : "idle"}
          className={`absolute inset-0 size-full ${motion.enter}`}
        />
      </div>
      <div className="self-center">
        <h3 className="font-display text-3xl font-bold text-brass-light md:text-5xl">
          {DUCKIE_NAMES[duckie]}
        </h3>
        <p className="min-h-[3lh] leading-snug text-on-navy-soft italic md:min-h-[2lh] md:text-xl">
          {t.characters[duckie]}
        </p>
      </div>
      <div className="flex h-21 items-center gap-3 rounded-xl bg-navy-deep px-3 max-md:col-span-2 md:h-36">
        <AbilityMark ability={ability} className="size-9 shrink-0 text-brass" />
        <p className="text-sm leading-tight md:text-base md:leading-snug">
          <b className="block font-display text-base text-brass-light md:text-xl">
            {ABILITY_NAMES[ability]}
          </b>
          {t.effects[ability](combat)}{" "}
          <span className="text-on-navy-soft">{t.rests(combat.cooldown)}</span>
        </p>
      </div>
    </div>
  );
}
