import type { ReactNode } from "react";

/** The options' keys are letters, since a digit beside an option would look like a numeric answer. */
export const OPTION_KEYS = ["A", "B", "C", "D"];
export const ABILITY_KEY = "R";

/** A shortcut, for those with a keyboard. Its control names it in `aria-keyshortcuts`. */
export function Keycap({
  children,
  className = "",
}: {
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <kbd
      aria-hidden
      className={`grid size-5 shrink-0 place-items-center rounded border border-b-3 border-current font-sans text-xs leading-none font-bold md:size-7 md:text-sm pointer-coarse:hidden ${className}`}
    >
      {children}
    </kbd>
  );
}
