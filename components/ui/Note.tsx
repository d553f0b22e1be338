import type { ReactNode } from "react";

type Props = { id: string; hint?: string; error?: string | null };

/** Under a field: its error, or else its hint. */
export function Note({ id, hint, error }: Props): ReactNode {
  return (
    <p
      id={id}
      aria-live="polite"
      className={`text-sm ${error ? "font-bold text-danger" : "text-ink-soft"}`}
    >
      {error ?? hint}
    </p>
  );
}
