import { Check, Ellipsis, Lock, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { QuestionText } from "@/components/questions/QuestionText";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import { ABILITY_OF, teamOf, type Ability, type Topic } from "@/lib/games/arena/names";
import type { ArenaAction, DuelReveal, DuelView } from "@/lib/games/arena/schemas";
import type { AskedQuestion } from "@/lib/games/questions/kinds";
import { arenaNames } from "@/lib/i18n/arena";
import { duelMessages } from "@/lib/i18n/arena-match";
import { roomMessages } from "@/lib/i18n/room";
import type { RoomView } from "@/lib/rooms/view";
import { AbilityMark } from "../art/AbilityMark";
import { TEAM_FILL } from "../colours";
import type { ArenaProps } from "../match";
import { LITERAL } from "../question/Exhibits";

/** The options' keys are letters, since a digit beside an option would look like a numeric answer. */
export const OPTION_KEYS = ["A", "B", "C", "D"];
export const ABILITY_KEY = "R";

const STYLES = {
  open: "border-edge bg-raised",
  chosen: "border-brass bg-ink text-paper",
  removed: "border-dashed border-line text-ink-soft",
  right: "border-success bg-right-wash",
  wrong: "border-danger bg-wrong-wash",
  other: "border-line bg-paper text-ink-soft",
};
type OptionState = keyof typeof STYLES;

const SIGNS: Partial<Record<OptionState, ReactNode>> = {
  chosen: <Lock />,
  removed: <AbilityMark ability="debugger" />,
  right: <Check strokeWidth={4} />,
  wrong: <X strokeWidth={4} />,
};

/** The most letters of code that half a phone's width holds on one line. */
const HALF_ROW = 16;

/** The most letters of prose that half a phone's width holds. */
const HALF_BOX = 32;

type Props = {
  view: RoomView;
  question: AskedQuestion | undefined;
  /** The round's reveal, once it has closed. */
  reveal: DuelReveal | undefined;
  answering: Answering | null;
  removed: readonly string[];
  /** Null where the lane deals from a pack. */
  topic: Topic | null;
};

export function Options({ view, question, reveal, answering, removed, topic }: Props): ReactNode {
  const t = useMessages(duelMessages);
  const { teams } = useMessages(arenaNames);
  const { you } = useMessages(roomMessages);
  const options = question?.options ?? [];
  const [grid, stacked] = layoutFor(topic, options);
  const isOpen = (id: string): boolean => Boolean(answering?.onChoose) && !removed.includes(id);

  function choose(id: string | undefined): void {
    if (id !== undefined && isOpen(id)) answering?.onChoose?.(id);
  }
  useKeys((key) => choose(options[OPTION_KEYS.indexOf(key.toUpperCase())]?.id));

  function stateOf(id: string): OptionState {
    if (!reveal)
      return id === answering?.chosen ? "chosen" : removed.includes(id) ? "removed" : "open";
    if (id === reveal.correctOptionId) return "right";
    return reveal.blows.some(({ optionId }) => optionId === id) ? "wrong" : "other";
  }

  const notes: Partial<Record<OptionState, string>> = {
    removed: t.removed,
    right: t.rightOption,
    wrong: t.wrongOption,
  };
  return (
    <div role="group" aria-label={t.options} className={`mt-1 grid shrink-0 ${grid}`}>
      {options.map(({ id, text, literal }, index) => {
        const state = stateOf(id);
        const sign = state === "chosen" && answering?.unconfirmed ? <Ellipsis /> : SIGNS[state];
        return (
          <button
            // The key is the place, so that the focus stays from one round to the next.
            key={index}
            type="button"
            aria-disabled={!isOpen(id)}
            data-right={state === "right" || undefined}
            aria-pressed={state === "chosen"}
            aria-keyshortcuts={OPTION_KEYS[index]}
            onClick={() => choose(id)}
            className={`relative flex min-w-0 items-center gap-1 rounded-xl border-2 px-1 leading-[1.1] font-bold select-none md:gap-2 md:px-3 ${STYLES[state]} ${isOpen(id) ? "shadow-key hover:border-ink-soft hover:bg-sunken active:translate-y-0.5 active:shadow-none" : "cursor-default!"}`}
          >
            <span aria-hidden className="grid size-5 shrink-0 place-items-center md:size-8">
              {sign ? (
                <span className="grid size-full place-items-center rounded-full border border-brass bg-navy text-on-navy *:size-3/5">
                  {sign}
                </span>
              ) : (
                <Keycap className="text-ink-soft">{OPTION_KEYS[index]}</Keycap>
              )}
            </span>
            <span className={`min-w-0 grow ${stacked ? "pl-1 text-left" : ""}`}>
              <span
                className={`${literal ? LITERAL : "wrap-break-word"} ${state === "removed" ? "line-through" : ""}`}
              >
                {literal ? text : <QuestionText text={text} />}
              </span>
              <span className="block text-[0.85em] font-normal">
                {reveal?.figures.find(({ optionId }) => optionId === id)?.text}
              </span>
            </span>
            {/* It balances the sign, but only with room that the text leaves. */}
            <span className="-ml-1 max-w-6 grow-999 md:-ml-2 md:max-w-10" />
            <span className="sr-only">{notes[state]}</span>
            <span
              className={`absolute flex ${stacked ? "right-1 flex-col items-end" : "-top-2 right-2 gap-1"}`}
            >
              {reveal?.blows.map(
                ({ seat, optionId }) =>
                  optionId === id && (
                    <span
                      key={seat}
                      className={`rounded-full px-1.5 py-px text-[0.6875rem] md:text-sm md:leading-none ${TEAM_FILL[teamOf(seat)]}`}
                    >
                      <span className="sr-only">{t.chosenBy} </span>
                      {seat === view.seat ? you : teams[teamOf(seat)]}
                    </span>
                  ),
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** A shortcut, for those with a keyboard. Its control names it in `aria-keyshortcuts`. */
export function Keycap({
  children,
  className = "",
}: {
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <kbd
      aria-hidden
      className={`grid size-5 shrink-0 place-items-center rounded border border-b-3 border-current font-sans text-xs leading-none font-bold md:size-7 md:text-sm pointer-coarse:hidden ${className}`}
    >
      {children}
    </kbd>
  );
}

/** A pack may have two options or three, and of any length. */
function packLayout(count: number, longest: number): [grid: string, stacked: boolean] {
  if (count % 2 === 0 && longest <= HALF_BOX) {
    const text = longest > 11 ? "text-sm md:text-xl" : "text-lg md:text-2xl";
    return [`min-h-37 grid-cols-2 gap-2 md:min-h-48 md:gap-3 ${text}`, false];
  }
  const text = longest > HALF_BOX ? "text-sm md:text-lg" : "text-base md:text-xl";
  return [`min-h-37 grid-cols-1 gap-1.5 *:py-1.5 *:pr-10! md:min-h-48 md:*:pr-16! ${text}`, true];
}

/**
 * The options' grid. Its height depends only on the lane. Code too long for two columns goes in
 * one.
 */
function layoutFor(
  topic: Topic | null,
  options: AskedQuestion["options"] = [],
): [grid: string, stacked: boolean] {
  const longest = Math.max(...options.map(({ text }) => text.length));
  if (!topic) return packLayout(options.length, longest);
  const grid = "grid-cols-2 grid-rows-2 gap-2 md:gap-3";
  if (topic === "general") return [`${grid} h-44 text-sm md:h-52 md:text-xl`, false];
  const text =
    longest > 14
      ? "text-[0.8125rem] md:text-lg"
      : longest > 11
        ? "text-sm md:text-xl"
        : "text-lg md:text-2xl";
  if (topic === "sql") return [`${grid} h-27 md:h-40 ${text}`, false];
  if (longest <= HALF_ROW) return [`${grid} h-37 md:h-48 ${text}`, false];
  return ["h-37 grid-cols-1 grid-rows-4 gap-1 text-sm md:h-48 md:gap-1.5 md:text-xl", true];
}

/** The viewer's part in their own duel. */
export type Answering = {
  readonly ability: Ability;
  readonly cooldown: number;
  /** The ability is armed in the open round, or Debugger has been used in it. */
  readonly armed: boolean;
  /** The viewer's option, from the moment that it is sent. */
  readonly chosen: string | null;
  /** What has been sent, and is not yet in the server's view. */
  readonly unconfirmed: "answer" | "debugger" | null;
  /** Each of these two is null while it cannot be done. */
  readonly onAbility: (() => void) | null;
  readonly onChoose: ((optionId: string) => void) | null;
};

/** The viewer's part in this duel, or null if they only watch it. */
export function useAnswering({ session, arena }: ArenaProps, duel: DuelView): Answering | null {
  const { view, send } = session;
  const [armedFor, setArmedFor] = useState<string | null>(null);
  const [sent, setSent] = useState<ArenaAction | null>(null);
  const own = duel.duellists.find(({ seat }) => seat === view.seat);
  const duckie = own && arena.fighters[own.seat]?.duckie;
  if (!own || !duckie || duel.status !== "ACTIVE") return null;

  const ability = ABILITY_OF[duckie];
  const questionId = duel.question?.id;
  const sending = sent && "questionId" in sent && sent.questionId === questionId ? sent : null;
  const chosen = arena.answer?.optionId ?? (sending?.type === "answer" ? sending.optionId : null);
  const open = questionId !== undefined && chosen === null && !sending;
  const ready = open && own.cooldown === 0 && !duel.suddenDeath && !own.debugging;
  const secret = arena.answer?.ability ?? armedFor === questionId;

  async function act(action: ArenaAction): Promise<void> {
    setSent(action);
    await send({ type: "act", action });
    setSent((latest) => (latest === action ? null : latest));
  }

  function toggle(): void {
    if (ability === "debugger") void act({ type: "debugger", questionId });
    else setArmedFor(secret ? null : (questionId ?? null));
  }

  function choose(optionId: string): void {
    void act({ type: "answer", questionId, optionId, ability: secret && ability !== "debugger" });
  }

  function unconfirmed(): Answering["unconfirmed"] {
    if (sending?.type === "answer" && !arena.answer) return "answer";
    return sending?.type === "debugger" && !own?.debugging ? "debugger" : null;
  }

  return {
    ability,
    cooldown: own.cooldown,
    armed: secret || own.debugging || sending?.type === "debugger",
    chosen,
    unconfirmed: unconfirmed(),
    onAbility: ready ? toggle : null,
    onChoose: open ? choose : null,
  };
}
