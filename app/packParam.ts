const NO_PACK = "none";

/** An address that names a pack, however badly, must never give a game from the bank. */
export function packNamedBy({
  pack,
}: Record<string, string | string[] | undefined>): string | null {
  return pack === undefined ? null : (/^[\w-]{1,64}$/.exec(String(pack))?.[0] ?? NO_PACK);
}
