import type { ReactElement, ReactNode } from "react";

export function Card({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <section
      aria-label={label}
      className="flex flex-col gap-2 rounded-xl border border-line bg-paper px-3 py-2.5 shadow-card"
    >
      {children}
    </section>
  );
}
