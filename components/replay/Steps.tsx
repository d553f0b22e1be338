import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
} from "lucide-react";
import { useEffect, useEffectEvent, type ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import { useMessages } from "@/hooks/useMessages";
import { replayMessages } from "@/lib/i18n/replay";

export type Stepping = {
  readonly at: number;
  readonly last: number;
  seek(step: number): void;
  /** Goes one step on with its animation. The default is `seek`. */
  forward?(): void;
};

type StepProps = {
  Icon: LucideIcon;
  label: string;
  keys: string;
  enabled: boolean;
  onPress(): void;
};

/** The button uses `aria-disabled`, as `disabled` would drop the focus at the first and last steps. */
function Step({ Icon, label, keys, enabled, onPress }: StepProps): ReactNode {
  return (
    <Button
      variant="quiet"
      size="icon"
      className="w-12 min-w-10 shrink! text-xl aria-disabled:cursor-default! aria-disabled:opacity-40"
      aria-label={label}
      aria-keyshortcuts={keys}
      aria-disabled={!enabled}
      title={label}
      onClick={onPress}
    >
      <Icon />
    </Button>
  );
}

/** The buttons for first, back, forward and last. The children go between back and forward. */
export function Steps({
  at,
  last,
  seek,
  forward,
  children,
}: Stepping & { children?: ReactNode }): ReactNode {
  const t = useMessages(replayMessages);
  return (
    <>
      <Step
        Icon={ChevronFirst}
        label={t.first}
        keys="Home"
        enabled={at > 0}
        onPress={() => seek(0)}
      />
      <Step
        Icon={ChevronLeft}
        label={t.back}
        keys="ArrowLeft"
        enabled={at > 0}
        onPress={() => seek(at - 1)}
      />
      {children}
      <Step
        Icon={ChevronRight}
        label={t.forward}
        keys="ArrowRight"
        enabled={at < last}
        onPress={forward ?? (() => seek(at + 1))}
      />
      <Step
        Icon={ChevronLast}
        label={t.last}
        keys="End"
        enabled={at < last}
        onPress={() => seek(last)}
      />
    </>
  );
}

/** Shows the current step. It is hidden from screen readers, which get it from the slider. */
export function StepCount({
  at,
  last,
  className,
}: Pick<Stepping, "at" | "last"> & { className: string }): ReactNode {
  return (
    <p aria-hidden className={`text-sm font-bold whitespace-nowrap tabular-nums ${className}`}>
      {at}
      <span className="font-normal text-on-navy-soft">/{last}</span>
    </p>
  );
}

type Keyed = Stepping & { toggle?(): void };

function isWithin({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Handles the arrows, Home, End and Space, unless the focused control uses that key itself. */
export function usePlaybackKeys({ at, last, seek, forward, toggle }: Keyed): void {
  function actionFor(event: KeyboardEvent): (() => void) | undefined {
    if (event.key === " ") return isWithin(event, "button, [type=radio]") ? undefined : toggle;
    if (isWithin(event, "input, select, textarea")) return undefined;
    return {
      ArrowLeft: () => seek(at - 1),
      ArrowRight: event.repeat || !forward ? () => seek(at + 1) : forward,
      Home: () => seek(0),
      End: () => seek(last),
    }[event.key];
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    const { defaultPrevented, ctrlKey, metaKey, altKey } = event;
    if (defaultPrevented || ctrlKey || metaKey || altKey || isWithin(event, "dialog")) return;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
