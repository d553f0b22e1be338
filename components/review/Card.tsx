import type { ComponentProps, ReactNode } from "react";

/** A part of a review. It is tighter than a `Panel`, as it shares a phone's screen with a board. */
export function Card({ className = "", ...section }: ComponentProps<"section">): ReactNode {
  return (
    <section
      {...section}
      className={`rounded-2xl border border-line bg-paper px-3 py-2.5 shadow-card lg:px-4 ${className}`}
    />
  );
}
