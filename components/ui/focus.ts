/**
 * A ref for what replaces the last screen. The focus is lost with the control that had it, so this
 * takes it up, unless it is somewhere else, such as in a dialog.
 */
export function adoptFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
