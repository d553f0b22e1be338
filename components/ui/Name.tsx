import type { ReactNode } from "react";

/** A player's name, which can neither reorder the text around it nor outgrow its place. */
export function Name({
  children,
  className = "",
}: {
  children: string;
  className?: string;
}): ReactNode {
  return (
    <bdi className={`inline-block max-w-full min-w-0 truncate align-bottom ${className}`}>
      {children}
    </bdi>
  );
}
