import { Keyboard, Timer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { adoptFocus } from "@/components/ui/focus";
import { useMessages } from "@/hooks/useMessages";
import { useTimeLeft } from "@/hooks/useTimeLeft";
import type { Instant } from "@/lib/games/game";
import { PACK_LIMITS } from "@/lib/games/questions/pack-limits";
import type { TypedGuess } from "@/lib/games/questions/typed";
import { typedMessages } from "@/lib/i18n/question-controls";
import type { AnsweringProps } from "../contract";
import { SendButton, useSend } from "../Send";

/** A box for the device's own keyboard, right under the question. */
export function TypedBox(props: AnsweringProps<TypedGuess>): ReactNode {
  const t = useMessages(typedMessages);
  const { given, clock, onAnswer } = props;
  const [typed, setTyped] = useState("");
  const send = useSend(props, typed.trim() ? { text: typed.trim() } : null);

  if (!onAnswer && !given) {
    return (
      <div className="navy-card flex flex-col items-center justify-center gap-2 p-4 text-center">
        <Keyboard className="size-12 text-brass" />
        <p className="eyebrow text-on-navy-soft md:text-base">{t.secret}</p>
      </div>
    );
  }
  return (
    <form
      noValidate
      className="mx-auto flex w-full max-w-lg flex-col gap-2.5 pt-1"
      onSubmit={(event) => {
        event.preventDefault();
        send?.();
      }}
    >
      <div className="flex h-14 items-center gap-2 rounded-xl border-2 border-edge bg-raised px-3 shadow-well focus-within:border-focus focus-within:ring-1 focus-within:ring-focus">
        <input
          ref={adoptFocus}
          value={given?.text ?? typed}
          readOnly={given !== null}
          maxLength={PACK_LIMITS.typed}
          dir="auto"
          enterKeyHint="send"
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={t.yourAnswer}
          aria-label={t.yourAnswer}
          onChange={(event) => setTyped(event.target.value)}
          className="h-full w-0 flex-1 text-2xl font-bold outline-none placeholder:text-lg placeholder:font-normal placeholder:text-ink-soft"
        />
        {clock.deadline !== null && !given && <Seconds deadline={clock.deadline} now={clock.now} />}
      </div>
      <SendButton type="submit" sent={given !== null} ready={send !== null} />
    </form>
  );
}

/** A phone's keyboard can push the countdown off the top of the screen, so the box repeats it. */
function Seconds({ deadline, now }: { deadline: Instant; now(): Instant }): ReactNode {
  return (
    <span
      aria-hidden
      className="flex items-center gap-1 font-bold text-ink-soft tabular-nums pointer-fine:hidden"
    >
      <Timer className="size-4" />
      {useTimeLeft(deadline, now) / 1000}
    </span>
  );
}
