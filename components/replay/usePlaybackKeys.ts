import { useEffect, useEffectEvent } from "react";
import type { Stepping } from "./Steps";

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
