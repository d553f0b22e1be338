import type { ReactNode } from "react";

type Props = { id?: string; title?: string; className?: string; children: ReactNode };

/** A card that holds one section of a page. Its title is an `h2`. */
export function Panel({ id, title, className = "", children }: Props): ReactNode {
  return (
    <section
      id={id}
      className={`min-w-0 rounded-2xl border border-line bg-paper p-4 shadow-card sm:p-6 ${className}`}
    >
      {title && (
        <h2 className="mb-3 flex items-center gap-3 font-display text-lg font-bold after:h-px after:flex-1 after:bg-brass/60">
          {title}
        </h2>
      )}
      {children}
    </section>
  );
}
