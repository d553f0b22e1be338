/** Safari throws if the URL changes too often, as it would while the slider is dragged. */
const ADDRESS_DELAY_MS = 300;

/**
 * Replaces this page's URL after a delay, and returns a function that cancels that. A click on a
 * link writes it at once, because the router drops a navigation if the URL changes during it.
 */
export function replaceSoon(address: string, delayMs = ADDRESS_DELAY_MS): () => void {
  const { href } = location;
  const timer = setTimeout(write, delayMs);
  addEventListener("click", beforeLink, true);

  function write(): void {
    cancel();
    if (location.href === href && address !== href) history.replaceState(null, "", address);
  }

  function beforeLink({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest("a")) write();
  }

  function cancel(): void {
    clearTimeout(timer);
    removeEventListener("click", beforeLink, true);
  }

  return cancel;
}
