/** Safari throws if the address changes on every step of a drag. */
const ADDRESS_DELAY_MS = 300;

/**
 * Replaces this page's address after a pause, and gives the way to call that off. A link ends the
 * pause at once, as the router would drop its navigation for an address that changed on the way.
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
