import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { PackScroller } from "@/components/questions/PackScroller";
import { spoken } from "@/components/questions/spoken";
import { Report } from "@/components/questions/QuestionSource";
import { usePackName } from "@/components/questions/source";
import { Countdown } from "@/components/room/Countdown";
import { ContinueButton } from "@/components/ui/ContinueButton";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import { NEUTRAL, playSound, RIGHT, WRONG } from "@/lib/client/sound";
import type { DuelReveal, DuelView } from "@/lib/games/arena/schemas";
import type { Seat } from "@/lib/games/game";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { ABILITY_NAMES, duckieMessages } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { AbilityMark } from "../art/AbilityMark";
import { lastRound, useNames, wasGivenUp, type DuelProps } from "../match";
import { Card, Explanation } from "../question/Card";
import { thud } from "../sounds";
import { ABILITY_KEY, Keycap, OPTION_KEYS, Options, useAnswering, type Answering } from "./Options";
import { Ring, useBlowWords } from "./Ring";
import type { Watching } from "./useWatching";

/** How long a duck's lunge takes to reach its rival. */
const IMPACT_SECONDS = 0.27;

/** One lane: the ducks, and beside or below them the round. Nothing in it changes size. */
export function Duel({ watching, ...props }: DuelProps & { watching: Watching }): ReactNode {
  const t = useMessages(duelMessages);
  const { session, arena, duel } = props;
  const { view, now } = session;
  const answering = useAnswering(props, duel);
  const live = useFreshRound(duel, view.seat, watching.decisive);
  const reveal = duel.question ? undefined : lastRound(duel);
  const question = duel.question ?? reveal?.question;
  const isPack = usePackName() !== null;

  return (
    <>
      <Ring {...props} reveal={wasGivenUp(duel) ? undefined : reveal} live={live} />
      <div className="flex min-h-0 flex-col gap-1 md:gap-3 lg:col-start-2 lg:row-span-2 lg:row-start-1">
        <div className="flex h-4.5 shrink-0 items-center md:h-6">
          <div className="relative h-full min-w-0 flex-1 px-1">
            {duel.deadline !== null && (
              <Countdown
                since={duel.since}
                deadline={duel.deadline}
                now={now}
                calm={!duel.question}
                accent="bg-meadow-ink"
              />
            )}
            {view.outcome && (
              // Taller than its row, so that the question keeps its room.
              <div className="absolute inset-0 z-10 flex items-center justify-center *:min-h-8! md:*:min-h-9!">
                <ContinueButton onClick={watching.showResult}>{t.result}</ContinueButton>
              </div>
            )}
          </div>
          {reveal && <Report question={reveal.question} className="text-ink-soft" />}
        </div>
        <PackScroller questionId={question?.id} revealed={reveal !== undefined}>
          <Card question={question} explanation={isPack ? reveal?.explanation : undefined} />
          <Options
            {...{ view, question, reveal, answering }}
            removed={answering ? arena.removed : []}
            topic={isPack ? null : props.lane.topic}
          />
        </PackScroller>
        <div className="flex h-12 shrink-0 items-center gap-2 md:h-17 md:gap-4">
          {answering && duel.question && !duel.suddenDeath && <AbilityButton {...answering} />}
          <p className="line-clamp-3 min-w-0 flex-1 text-[0.8125rem] leading-[1.15] only:text-center md:text-lg md:leading-tight">
            {!(isPack && reveal) && <Note {...props} {...{ reveal, answering }} />}
          </p>
        </div>
      </div>
      <Commentary {...props} />
    </>
  );
}

type NoteProps = DuelProps & { reveal: DuelReveal | undefined; answering: Answering | null };

function Note({ arena, duel, reveal, answering }: NoteProps): ReactNode {
  const t = useMessages(duelMessages);
  const { effects } = useMessages(duckieMessages);
  if (reveal) return <Explanation reveal={reveal} />;
  if (!answering) return duel.question && t.watching;
  if (answering.chosen) return answering.unconfirmed ? t.sending : t.waiting;
  if (duel.suddenDeath) return <b>{t.suddenDeathHint}</b>;
  if (answering.cooldown > 0) return t.resting(answering.cooldown);
  const options = duel.question?.options?.length ?? Infinity;
  if (answering.ability === "debugger" && options < 4) {
    return t.debugsFew(options > 2, arena.rules.combat.debuggerBonus);
  }
  return effects[answering.ability](arena.rules.combat);
}

/**
 * Whether the last round closed before the viewer's eyes, and if so plays its sounds, once. A
 * `decisive` lane is brought on screen by its last round, which therefore counts too.
 */
function useFreshRound(duel: DuelView, you: Seat | null, decisive: boolean): boolean {
  const round = lastRound(duel);
  const id = round?.question.id;
  const [known] = useState(decisive && !wasGivenUp(duel) ? undefined : id);

  const sound = useEffectEvent(() => {
    const own = round?.blows.find(({ seat }) => seat === you);
    playSound(own ? (own.correct ? RIGHT : WRONG) : NEUTRAL);
    if (round?.blows.some(({ dealt, recoil }) => dealt + recoil > 0))
      playSound(thud(IMPACT_SECONDS));
  });
  useEffect(() => {
    if (id !== known) sound();
  }, [id, known]);

  return id !== known;
}

function AbilityButton({ ability, cooldown, armed, unconfirmed, onAbility }: Answering): ReactNode {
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
      className={`flex h-11 w-34 shrink-0 items-center gap-2 rounded-xl border-2 px-2 text-left leading-none select-none md:h-14 md:w-52 md:px-3 ${armed ? "border-brass bg-navy text-brass-light ring-2 ring-brass" : idle} ${onAbility ? "" : "cursor-default!"}`}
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

function spokenOption({ text, literal }: { text: string; literal?: boolean }): string {
  return literal ? text : spoken(text);
}

/** The duel, for a screen reader: each question, and what came of each round. */
function Commentary({ session: { view }, arena, duel }: DuelProps): ReactNode {
  const t = useMessages(duelMessages);
  const nameOf = useNames(view);
  const wordsFor = useBlowWords(arena);
  const round = lastRound(duel);
  const removed = duel.duellists.some(({ seat }) => seat === view.seat) ? arena.removed : [];

  function asked({ text, snippet, options = [] }: AskedQuestion): string {
    const lettered = options.map(
      (option, index) => `${OPTION_KEYS[index]}: ${spokenOption(option)}.`,
    );
    return [spoken(text), snippet?.text, ...lettered].join(" ");
  }

  function told({ question, correctOptionId, explanation = "", blows }: DuelReveal): string {
    const right = question.options?.find(({ id }) => id === correctOptionId);
    return [
      `${t.rightOption}: ${right && spokenOption(right)}.`,
      spoken(explanation),
      ...blows.map(
        (blow) => `${nameOf(blow.seat)}: ${wordsFor(blow)}. ${t.health(String(blow.health))}.`,
      ),
    ].join(" ");
  }

  const gone = (duel.question?.options ?? []).flatMap(({ id }, index) =>
    removed.includes(id) ? [OPTION_KEYS[index]] : [],
  );
  return (
    <div aria-live="polite" className="sr-only">
      <p>{round && told(round)}</p>
      <p>{duel.question && asked(duel.question)}</p>
      <p>{gone.length > 0 && `${t.removed}: ${gone.join(", ")}.`}</p>
    </div>
  );
}
