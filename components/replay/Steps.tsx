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
  /** Where one step on is more than a jump to it. */
  forward?(): void;
};

type StepProps = { Icon: LucideIcon; label: string; keys: string; open: boolean; onPress(): void };

/** It takes `aria-disabled`, as `disabled` would drop the focus at either end. */
function Step({ Icon, label, keys, open, onPress }: StepProps): ReactNode {
  return (
    <Button
      variant="quiet"
      size="icon"
      className="w-12 min-w-10 shrink! text-xl aria-disabled:cursor-default! aria-disabled:opacity-40"
      aria-label={label}
      aria-keyshortcuts={keys}
      aria-disabled={!open}
      title={label}
      onClick={onPress}
    >
      <Icon />
    </Button>
  );
}

/** The four buttons that move along a game. Its children go between back and forward. */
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
      <Step Icon={ChevronFirst} label={t.first} keys="Home" open={at > 0} onPress={() => seek(0)} />
      <Step
        Icon={ChevronLeft}
        label={t.back}
        keys="ArrowLeft"
        open={at > 0}
        onPress={() => seek(at - 1)}
      />
      {children}
      <Step
        Icon={ChevronRight}
        label={t.forward}
        keys="ArrowRight"
        open={at < last}
        onPress={forward ?? (() => seek(at + 1))}
      />
      <Step
        Icon={ChevronLast}
        label={t.last}
        keys="End"
        open={at < last}
        onPress={() => seek(last)}
      />
    </>
  );
}

/** Where the buttons have come to. A screen reader hears it from the game's own slider. */
export function StepCount({
  at,
  last,
  className,
}: Pick<Stepping, "at" | "last"> & { className: string }): ReactNode {
  return (
    <p aria-hidden className={`text-sm font-bold whitespace-nowrap tabular-nums ${className}`}>
      {at}
      <span className="font-normal text-on-lid-soft">/{last}</span>
    </p>
  );
}

type Keyed = Stepping & { toggle?(): void };

function isWithin({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A key that the focused control has a use for is left to it. */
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
