import type { ReactNode } from "react";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_NAMES } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-duel";
import { AbilityMark } from "../art/AbilityMark";
import { ABILITY_KEY, Keycap } from "./Keycap";
import type { Answering } from "./useAnswering";

export function AbilityButton({
  ability,
  cooldown,
  armed,
  unconfirmed,
  onAbility,
}: Answering): ReactNode {
  const t = useMessages(duelMessages);
  useKeys((key) => key.toUpperCase() === ABILITY_KEY && onAbility?.());

  function state(): string {
    if (unconfirmed === "debugger") return t.sending;
    if (armed) return ability === "debugger" ? t.used : t.armed;
    return cooldown > 0 ? t.backIn(cooldown) : t.ready;
  }

  const idle = onAbility
    ? "border-brass-deep bg-brass text-on-brass shadow-brass"
    : "border-line bg-sunken text-ink-soft";
  return (
    <button
      type="button"
      // Not `disabled`, which would drop the focus.
      aria-disabled={!onAbility}
      aria-pressed={armed}
      aria-keyshortcuts={ABILITY_KEY}
      onClick={() => onAbility?.()}
      className={`flex h-11 w-34 shrink-0 items-center gap-2 rounded-xl border-2 px-2 text-left leading-none select-none md:h-14 md:w-52 md:px-3 ${armed ? "border-brass bg-lid text-brass-light ring-2 ring-brass" : idle} ${onAbility ? "" : "cursor-default!"}`}
    >
      <AbilityMark ability={ability} className="size-6 shrink-0 md:size-8" />
      <span className="flex-1">
        <b className="block md:text-xl md:leading-none">{ABILITY_NAMES[ability]} </b>
        <span className="text-xs md:text-sm">{state()}</span>
      </span>
      <Keycap className="max-md:hidden">{ABILITY_KEY}</Keycap>
    </button>
  );
}
