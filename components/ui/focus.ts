/**
 * A ref that focuses its element if nothing has the focus. When a new screen replaces the focused
 * control, the focus falls to the body, and a keyboard user would lose their place.
 */
export function adoptFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A ref for the beginning of a step that takes the place of another, on the same page. */
export function focusAndScrollUp(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  if (element) scrollTo(0, 0);
}
