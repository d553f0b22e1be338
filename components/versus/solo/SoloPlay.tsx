import { useState, type ReactNode } from "react";
import { inDigits } from "@/components/questions/numbers";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { versusMessages } from "@/lib/i18n/versus";
import { soloMessages } from "@/lib/i18n/versus-solo";
import { useSettings } from "@/store/settings";
import { Cloth } from "../card/Cloth";
import { Stage } from "../card/Stage";
import { Rounds } from "../reveal/Rounds";
import { SUSPENSE_MS, useDrama, useUntilTold } from "../reveal/useDrama";
import { Verdict } from "../reveal/Verdict";
import type { SoloGame } from "./game";
import { Scoreboard } from "./Scoreboard";
import { Summary } from "./Summary";
import type { SoloSession } from "./useSolo";

type Props = { game: SoloGame; session: SoloSession; children: ReactNode };

export function SoloPlay({ game, session, children }: Props): ReactNode {
  const t = useMessages(versusMessages);
  const solo = useMessages(soloMessages);
  const locale = useLocale();
  const name = useSettings((settings) => settings.name);
  const cast = { names: [name || t.you], you: 0 };
  const { question, rounds, gameOver, mode, personalBest } = game;
  const reveal = rounds.at(-1);
  const drama = useDrama(reveal, 0, SUSPENSE_MS);
  const shown = useUntilTold(game, drama);
  const [passed, setPassed] = useState(rounds.length);
  const revealing = passed < rounds.length;
  if (gameOver && !revealing)
    return (
      <Summary game={game} cast={cast} live={drama.live}>
        {children}
      </Summary>
    );

  const mark = revealing && drama.told ? reveal?.marks[0] : undefined;
  const asking =
    question && !revealing ? { question, given: session.sent, onAnswer: session.answer } : null;
  const side = (
    <section
      aria-label={solo.soFar}
      className="relative min-h-0 flex-1 overflow-y-auto rounded-2xl border border-line bg-paper px-4 py-3 text-sm shadow-card"
    >
      <h2 className="font-display text-lg font-bold">{solo.soFar}</h2>
      {shown.rounds.length === 0 && (
        <p className="mt-2 text-base text-ink-soft">{solo.modes[mode].rules}</p>
      )}
      <Rounds reveals={shown.rounds.toReversed()} cast={cast} />
    </section>
  );

  return (
    <Cloth drama={drama} side={side}>
      <Scoreboard {...shown} />
      <Stage
        {...{ asking, reveal, drama, cast }}
        corner={t.question(rounds.length + Number(!revealing))}
      />
      <div className="flex h-12 shrink-0 items-center justify-between gap-2">
        <p
          role="status"
          className={
            mark ? "" : "flex-1 text-center text-sm leading-tight text-balance text-ink-soft"
          }
        >
          {mark && <Verdict mark={mark} />}
          {!revealing &&
            (personalBest && rounds.length > 0
              ? solo.toBeat(inDigits(personalBest, locale))
              : solo.modes[mode].tagline)}
          {mode === "precision" && !!asking?.question.tolerance && (
            <b className="block text-plum-ink">{solo.tolerance(asking.question.tolerance)}</b>
          )}
        </p>
        {mark && (
          <ContinueButton onClick={() => setPassed(rounds.length)}>
            {gameOver ? solo.summary : t.next}
          </ContinueButton>
        )}
      </div>
    </Cloth>
  );
}
