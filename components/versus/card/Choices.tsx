import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/asked";
import { quizMessages } from "@/lib/i18n/quiz";
import motion from "../motion.module.css";
import { OptionPair, optionSize } from "./OptionPair";

type Props = {
  options: NonNullable<AskedQuestion["options"]>;
  chosen: string | null;
  fogged: boolean;
  /** Null while the viewer cannot answer. */
  onChoose: ((optionId: string) => void) | null;
};

export function Choices({ options, chosen, fogged, onChoose }: Props): ReactNode {
  const t = useMessages(quizMessages);

  useKeys((key) => {
    const option = options[Number(key) - 1];
    if (option) onChoose?.(option.id);
  });

  return (
    <OptionPair
      label={t.options}
      between={<span className="font-display font-bold text-ink-soft">{t.or}</span>}
    >
      {options.map(({ id, text }, index) => (
        <button
          key={id}
          type="button"
          // Not `disabled`, which would drop the focus.
          aria-disabled={!onChoose}
          aria-pressed={id === chosen}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => onChoose?.(id)}
          className={`relative flex size-full items-center gap-3 overflow-hidden rounded-2xl border-2 px-3 leading-tight font-bold select-none md:px-5 ${optionSize(options)} ${id === chosen ? "border-brass bg-plum text-on-lid" : "border-edge bg-raised"} ${onChoose ? "shadow-key hover:border-plum-ink hover:bg-plum-wash active:translate-y-0.5 active:shadow-none" : "cursor-default!"}`}
        >
          {fogged && <span className={`absolute inset-0 ${motion.fog}`} />}
          <span
            aria-hidden
            className="relative grid size-8 shrink-0 place-items-center rounded-full border border-brass bg-lid text-base text-on-lid"
          >
            {id === chosen ? <Lock className="size-4" /> : index + 1}
          </span>
          <span
            dir="auto"
            className={`relative min-w-0 flex-1 text-balance ${text.length > 60 ? "" : "pr-8"} wrap-anywhere ${fogged ? "tracking-wider italic" : ""}`}
          >
            {text}
          </span>
        </button>
      ))}
    </OptionPair>
  );
}
