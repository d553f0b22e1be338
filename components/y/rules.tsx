import { Minus, Plus } from "lucide-react";
import { useId, type ReactElement, type ReactNode } from "react";
import type {
  LevelNoteProps,
  RulesChipsProps,
  RulesFormProps,
} from "@/components/catalog/contract";
import { Button } from "@/components/ui/Button";
import { Chip } from "@/components/ui/Chip";
import { Segmented } from "@/components/ui/Segmented";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import { cellCount, MAX_SIZE, MIN_SIZE } from "@/lib/games/y/board";
import type { YRules } from "@/lib/games/y/schemas";
import { allowsSwap } from "@/lib/games/y/variants";
import { yLevelMessages, yRatedMessages, yRuleMessages } from "@/lib/i18n/y-rules";
import { variantMessages } from "@/lib/i18n/y-variants";
import { BoardChips } from "./BoardChips";
import { chosenRules } from "./chosenRules";
import { VariantChoice } from "./variants/VariantChoice";

const MAY_NOT_APPLY = "min-w-0 disabled:opacity-50 disabled:**:cursor-default";

export function RulesForm({ rules, seatNames, onChange }: RulesFormProps): ReactElement {
  const t = useMessages(yRuleMessages);
  const sizeId = useId();
  const { size, first, swap, variant } = chosenRules(rules);
  const change = (rule: Partial<YRules>): void => onChange({ size, first, swap, variant, ...rule });
  const [coinStarts, swappable] = [variant === "coin", allowsSwap(variant)];
  const [me = t.me, other = t.other] = seatNames ?? [];
  return (
    <div className="flex flex-col gap-3">
      <div>
        <div className="mb-1 flex items-baseline justify-between gap-2">
          <label htmlFor={sizeId} className="font-bold">
            {t.size}
          </label>
          <span className="text-sm text-ink-soft tabular-nums">
            <b className="text-lg text-ink">{size}</b> · {t.cells(cellCount(size))}
          </span>
        </div>
        <div className="flex items-center gap-3">
          <Button
            size="icon"
            aria-label={t.smaller}
            disabled={size === MIN_SIZE}
            onClick={() => change({ size: size - 1 })}
          >
            <Minus />
          </Button>
          <input
            id={sizeId}
            type="range"
            min={MIN_SIZE}
            max={MAX_SIZE}
            value={size}
            onChange={(event) => change({ size: event.target.valueAsNumber })}
            className="h-10 w-full min-w-0 cursor-pointer accent-brass-ink"
          />
          <Button
            size="icon"
            aria-label={t.larger}
            disabled={size === MAX_SIZE}
            onClick={() => change({ size: size + 1 })}
          >
            <Plus />
          </Button>
        </div>
      </div>
      <VariantChoice value={variant} onChange={(chosen) => change({ variant: chosen })} />
      <fieldset disabled={coinStarts} className={MAY_NOT_APPLY}>
        <Segmented<YRules["first"]>
          label={t.first}
          options={[
            { value: "host", label: me },
            { value: "guest", label: other },
            { value: "random", label: t.random },
          ]}
          value={coinStarts ? "random" : first}
          onChange={(chosen) => change({ first: chosen })}
        />
      </fieldset>
      <fieldset disabled={!swappable} className={MAY_NOT_APPLY}>
        <Switch
          label={t.swap}
          hint={t.swapHint}
          checked={swap && swappable}
          onChange={(on) => change({ swap: on })}
        />
      </fieldset>
    </div>
  );
}

/**
 * Chips for the chosen rules. A guest may not know a variant, so its rule follows, unless the form
 * is open below.
 */
export function RulesChips({ rules }: RulesChipsProps): ReactElement {
  const t = useMessages(yRuleMessages);
  const variants = useMessages(variantMessages);
  const chosen = chosenRules(rules);
  const { variant, first } = chosen;
  return (
    <>
      {variant !== "classic" && <Chip>{variants.names[variant]}</Chip>}
      <BoardChips rules={chosen} />
      {variant !== "coin" && <Chip>{t.starts[first]}</Chip>}
      {variant !== "classic" && (
        <span className="order-last w-full text-center text-sm leading-tight text-balance group-open:hidden in-[summary]:text-left">
          {variants.rules[variant]}
        </span>
      )}
    </>
  );
}

export function LevelNote({ level, rules }: LevelNoteProps): ReactNode {
  const t = useMessages(yLevelMessages);
  return level === "max" && chosenRules(rules).variant !== "classic" ? t.maxInVariant : t[level];
}

export function RatedHint(): ReactNode {
  return useMessages(yRatedMessages);
}
