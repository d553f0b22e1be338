import type { ReactNode } from "react";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF, DUCKIES } from "@/lib/games/arena/names";
import { arenaRules } from "@/lib/games/arena/rules";
import { ABILITY_NAMES, DUCKIE_NAMES, duckieMessages } from "@/lib/i18n/arena";
import { arenaGuideMessages } from "@/lib/i18n/arena-guide";
import { arenaSetupMessages } from "@/lib/i18n/arena-setup";
import { Duck } from "./art/Duck";

const TITLE = "font-display text-lg font-bold text-brass-ink";
const USUAL = arenaRules.parse({});

export default function HowToPlay(): ReactNode {
  const t = useMessages(arenaGuideMessages);
  const { effects, rests } = useMessages(duckieMessages);
  const { simulated } = useMessages(arenaSetupMessages);
  return (
    <div className="@container flex flex-col gap-4">
      <p>{t.intro}</p>
      <div>
        <h3 className={TITLE}>{t.duckies}</h3>
        <p>
          {t.oneAbility} {rests(USUAL.combat.cooldown)} {t.abilities}
        </p>
        <div className="mt-3 grid gap-2 @xl:grid-cols-2">
          {DUCKIES.map((duckie) => (
            <div key={duckie} className="flex items-center gap-3 rounded-xl bg-meadow-wash p-2">
              <Duck duckie={duckie} className="size-20 shrink-0" />
              <p className="leading-snug">
                <b className="block">
                  {DUCKIE_NAMES[duckie]} · {ABILITY_NAMES[ABILITY_OF[duckie]]}
                </b>
                {effects[ABILITY_OF[duckie]](USUAL.combat)}
              </p>
            </div>
          ))}
        </div>
      </div>
      <div className="grid gap-x-8 gap-y-4 @4xl:grid-cols-2">
        {[...t.topics(USUAL), { title: t.computers, text: simulated }].map(({ title, text }) => (
          <div key={title}>
            <h3 className={TITLE}>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </div>
  );
}
