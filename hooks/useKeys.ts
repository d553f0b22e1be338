import { useEffect, useEffectEvent } from "react";

/**
 * Calls back with each key pressed, in lower case, for a game's shortcuts. It is silent while a
 * dialog is open.
 */
export function useKeys(onKey: (key: string) => void): void {
  const press = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
    onKey(key.toLowerCase());
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
