import { useEffect, useRef, type KeyboardEvent, type RefObject } from "react";
import { useKeys } from "@/hooks/useKeys";

type FormProps = {
  ref: RefObject<HTMLFormElement | null>;
  onKeyDown(event: KeyboardEvent): void;
};

/** Lets the digits, the arrows and Enter work a form of radio buttons from the moment it appears. */
export function useRadioKeys(choosing: boolean): FormProps {
  const ref = useRef<HTMLFormElement>(null);

  useKeys((key) => {
    const radio = ref.current?.querySelectorAll("input")[Number(key) - 1];
    radio?.focus();
    radio?.click();
  });

  // After every render, since a teammate may take the choice that has the focus.
  useEffect(() => {
    if (!choosing || !document.activeElement?.matches("body, input:disabled")) return;
    const free = [...(ref.current?.querySelectorAll("input") ?? [])].filter(
      (each) => !each.disabled,
    );
    (free.find((each) => each.checked) ?? free[0])?.focus({ preventScroll: true });
  });

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    // The Enter that left the last screen may still be down.
    if (key === "Enter" && repeat) return event.preventDefault();
    const moves = key === "Enter" || key.startsWith("Arrow");
    // With nothing chosen yet, a browser would skip the choice that has the focus.
    if (moves && target instanceof HTMLInputElement && !target.checked) {
      event.preventDefault();
      target.click();
    }
  }

  return { ref, onKeyDown };
}
