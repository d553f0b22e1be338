import type { ReactNode } from "react";

/** For the middle of the bar: the game's name, and what this page makes of it. */
export function Caption({ name, children }: { name: string; children: string }): ReactNode {
  return (
    <div className="min-w-0 text-center">
      <h1 className="truncate font-display leading-tight font-bold tracking-wide">{name}</h1>
      <p className="truncate text-xs leading-none text-brass-light">{children}</p>
    </div>
  );
}
