import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useKeys } from "@/hooks/useKeys";
import { useMessages } from "@/hooks/useMessages";
import type { AskedQuestion } from "@/lib/games/asked";
import { versusMessages } from "@/lib/i18n/versus";
import motion from "@/components/questions/motion.module.css";

type OptionPairProps = { label: string; between: ReactNode; children: ReactNode[] };

/** Both options are set alike, by the longer. Only a pack's are long enough to be set smaller. */
export function optionSize(options: readonly { text: string }[]): string {
  const longest = Math.max(...options.map(({ text }) => text.length));
  if (longest > 140) return "py-2 text-sm md:text-lg";
  return longest > 60 ? "py-2 text-base md:text-xl" : "text-xl md:text-3xl";
}

/** The options keep the same places while they are asked and while they are revealed. */
export function OptionPair({
  label,
  between,
  children: [first, second],
}: OptionPairProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_2.25rem_minmax(0,1fr)]"
    >
      {first}
      <div className="flex items-center gap-3 before:h-px before:flex-1 before:bg-brass after:h-px after:flex-1 after:bg-brass empty:gap-0">
        {between}
      </div>
      {second}
    </div>
  );
}

type Props = {
  options: NonNullable<AskedQuestion["options"]>;
  chosen: string | null;
  fogged: boolean;
  /** Null while the viewer cannot answer. */
  onChoose: ((optionId: string) => void) | null;
};

export function Choices({ options, chosen, fogged, onChoose }: Props): ReactNode {
  const t = useMessages(versusMessages);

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
