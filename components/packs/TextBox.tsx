import { useId, type ComponentProps, type ReactNode } from "react";
import { Note } from "@/components/ui/Field";

type Props = ComponentProps<"textarea"> & {
  label: string;
  /** Hides the label from sight, for a box whose position makes its purpose clear. */
  unlabelled?: boolean;
  hint?: string;
  /** Shown in place of the hint. */
  error?: string | null;
};

/** A `Field` for text that may have several lines. It grows with them, where the browser can. */
export function TextBox({
  label,
  unlabelled,
  hint,
  error,
  className = "",
  ...box
}: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-1.5">
      <label htmlFor={id} className={unlabelled ? "sr-only" : "font-bold"}>
        {label}
      </label>
      <textarea
        id={id}
        aria-invalid={Boolean(error)}
        aria-describedby={`${id}-note`}
        className={`field-sizing-content max-h-64 min-h-11 w-full rounded-xl border border-edge bg-raised px-3 py-2.5 leading-snug text-ink shadow-well placeholder:text-edge aria-invalid:border-danger ${className}`}
        {...box}
      />
      <Note id={`${id}-note`} hint={hint} error={error} />
    </div>
  );
}
