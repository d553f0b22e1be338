import type { ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { Lives, Streak } from "../card/Lives";
import type { SoloGame } from "./game";
import { Tally } from "./Tally";

const FULL_LIVES = { survival: 3, precision: 100 };

type Props = Pick<SoloGame, "mode" | "lives" | "streak" | "score" | "rounds">;

export function Scoreboard({ mode, lives, streak, score, rounds }: Props): ReactNode {
  const t = useMessages(soloMessages);
  const locale = useLocale();
  return (
    <div className="flex h-12 shrink-0 items-center gap-3 rounded-xl border border-line bg-paper px-3 text-2xl shadow-card">
      {mode === "daily" ? (
        <Tally rounds={rounds} className="max-w-72" />
      ) : (
        <Lives left={lives} of={FULL_LIVES[mode]} />
      )}
      <span className="ml-auto text-xl">
        <Streak length={streak} />
      </span>
      <p className="min-w-16 shrink-0 text-right leading-none font-bold tabular-nums">
        <span className="block text-[0.65rem] tracking-widest text-ink-soft uppercase">
          {t.score}{" "}
        </span>
        {inDigits(score, locale)}
      </p>
    </div>
  );
}
