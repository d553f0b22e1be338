import { useState } from "react";
import { ABILITY_OF, type Ability } from "@/lib/games/arena/names";
import type { ArenaAction, DuelView } from "@/lib/games/arena/schemas";
import type { ArenaProps } from "../match";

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
